"""A guest's link to another browser."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts import actions
from accounts.models import User
from accounts.signals import access_changed, guest_merging


@pytest.fixture
def mary(guest_client):
    return get_user(guest_client)


@pytest.fixture
def link(guest_client, time_machine):
    time_machine.move_to(timezone.now())
    page = guest_client.get("/accounts/transfer/?next=/lobbies/K7M2QX/")
    assert "no-store" in page["Cache-Control"]
    return re.search(r'value="(http[^"]+)"', page.text)[1]


def test_a_link_takes_the_guest_to_their_table_and_logs_the_old_browser_out(
    client, guest_client, mary, link, listen, django_capture_on_commit_callbacks
):
    closed = listen(access_changed)
    with django_capture_on_commit_callbacks(execute=True):
        assert client.post(link).url == "/lobbies/K7M2QX/"
    assert get_user(client) == mary
    assert not get_user(guest_client).is_authenticated
    assert closed == [{"user_id": mary.pk}]


def test_looking_at_a_link_does_not_use_it_and_it_works_once(client, guest_client, mary, link):
    assert "made the link" in guest_client.get(link).text
    assert "Mary" in Client().get(link).text
    client.post(link)
    late = Client()
    assert "has been used" in late.post(link).text
    assert (get_user(client), get_user(late).pk) == (mary, None)


def test_a_link_lasts_ten_minutes(client, link, time_machine):
    time_machine.shift(timedelta(minutes=9, seconds=50))
    assert "Carry on here" in client.get(link).text
    time_machine.shift(timedelta(seconds=20))
    assert "over ten minutes old" in client.post(link).text


@pytest.mark.parametrize("registered", [False, True])
def test_whoever_is_logged_in_stays_who_they_are_and_takes_the_games(
    client_of, anne, mary, link, listen, registered
):
    here = anne if registered else User.objects.create_guest("Matey")
    client, merged = client_of(here), listen(guest_merging)
    client.post(link)
    assert get_user(client) == here
    assert merged == [{"guest": mary, "user": here}]


def test_a_link_is_no_way_into_an_account_or_round_a_ban(client, guest_client, mary, link):
    actions.ban(mary)
    assert "doesn’t work" in client.post(link).text
    actions.unban(mary)
    guest_client.post("/accounts/signup/", {"username": "Mary", "password1": "rum and dice"})
    assert "doesn’t work" in client.post(link).text
    assert guest_client.get("/accounts/transfer/").status_code == 403


def test_a_link_that_is_cut_short_or_altered_says_so(client, mary):
    other, token = User.objects.create_guest("Matey"), actions.transfer_token(mary)
    swapped = token.replace(str(mary.pk), str(other.pk), 1)
    for wrong in (token[:-1], swapped, "x", "9" * 40 + ".a.b", "9" * 5000, f"{mary.pk}.é.%00"):
        assert "doesn’t work" in client.post(f"/accounts/transfer/{wrong}/").text
