import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts import actions
from accounts.actions.tokens import MAX_TOKENS
from accounts.models import Token, User
from accounts.refusals import TooMany


def token_command(name):
    call_command("token", name, stdout=(out := StringIO()))
    [secret] = out.getvalue().splitlines()
    return secret


def test_a_token_is_shown_once_and_stored_hashed(anne, client_of):
    client = client_of(anne)
    page = client.post("/accounts/tokens/", {"label": "<i>parrot"})
    secret = re.search(r"dice_\w+", page.text)[0]
    assert actions.user_for_token(secret).user == anne
    assert "no-store" in page["Cache-Control"]
    account = client.get("/accounts/").text
    assert "&lt;i&gt;parrot" in account
    assert secret not in account + str(list(Token.objects.values()))


def test_only_its_owner_revokes_a_token(anne, jack, client_of):
    secret = actions.create_token(anne, "parrot")
    url = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    assert client_of(jack).post(url).status_code == 404
    assert actions.user_for_token(secret)
    client_of(anne).post(url)
    assert actions.user_for_token(secret) is None


def test_a_token_does_not_work_during_a_ban(anne):
    secret = actions.create_token(anne, "parrot")
    actions.ban(anne)
    assert actions.user_for_token(secret) is None
    actions.unban(anne)
    assert actions.user_for_token(secret).user == anne


@pytest.mark.parametrize("secret", ["", "dice_", "\x00", "\ud800"])
def test_nonsense_is_not_a_token(anne, secret):
    actions.create_token(anne, "parrot")
    assert actions.user_for_token(secret) is None


def test_using_a_token_writes_once_a_day(anne, time_machine, django_assert_num_queries):
    time_machine.move_to("2030-01-01 12:00Z")
    secret = actions.create_token(anne, "parrot")
    actions.user_for_token(secret)
    with django_assert_num_queries(1):
        assert str(actions.user_for_token(secret).last_used) == "2030-01-01"


def test_guests_get_no_tokens(guest_client):
    assert guest_client.post("/accounts/tokens/").status_code == 403


def test_one_person_has_only_so_many_tokens(anne):
    for _ in range(MAX_TOKENS):
        actions.create_token(anne, "")
    with pytest.raises(TooMany, match="Revoke one"):
        actions.create_token(anne, "")


def test_the_command_finds_or_makes_the_account_even_on_a_closed_site(anne, settings):
    settings.SIGNUPS = False
    assert actions.user_for_token(token_command("ANNE BONNY")).user == anne
    parrot = actions.user_for_token(token_command("Parrot")).user
    assert parrot.name == "Parrot"
    assert not parrot.has_usable_password()


def test_the_command_says_what_is_wrong_with_a_name(db):
    with pytest.raises(CommandError, match="reserved"):
        token_command("bosun")
    assert not User.objects.exists()
