from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.utils import timezone

from accounts import actions
from accounts.logins import FAILED_LOGINS
from accounts.models import Spending, User
from accounts.signals import guest_merging


def test_you_log_in_whatever_the_case_and_land_where_you_were_going(client, anne):
    form = {"username": " anne BONNY ", "password": "rum and dice"}
    assert client.post("/accounts/login/?next=/history/", form).url == "/history/"
    assert get_user(client) == anne


@pytest.mark.parametrize("name", ["Anne Bonny", "nobody", "Mary"])
def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(anne, guest_client, log_in, name):
    assert "don&#x27;t match" in log_in(name, "wrong").text


@pytest.mark.parametrize("name", ["a\x00b", "x" * 5000, "ﷺ" * 24, ""])
def test_nonsense_for_a_name_is_a_form_error(log_in, name):
    assert log_in(name).context["form"].errors


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_you_log_in_by_email_however_long_it_is(client, anne, page):
    User.objects.update(email="anne.bonny.of.nassau@example.com", is_staff=True)
    typed = " Anne.Bonny.of.Nassau@EXAMPLE.com\u200e"
    client.post(page, {"username": typed, "password": "rum and dice"})
    assert get_user(client) == anne


def test_the_password_chooses_among_accounts_that_share_an_email(anne, log_in):
    child = User.objects.create_user("Junior", "milk and dice", anne.email)
    assert get_user(log_in(anne.email, "milk and dice").client) == child
    assert get_user(log_in(anne.email).client) == anne
    assert "don&#x27;t match" in log_in(anne.email, "wrong").text
    assert Spending.objects.get(limit=FAILED_LOGINS.name).count == 1


def test_guessing_locks_an_email_as_it_does_a_name(anne, log_in):
    for _ in range(10):
        log_in("ANNE@example.com", "wrong")
    assert log_in("anne@example.com").status_code == 429


def test_a_name_that_is_someone_elses_email_does_not_keep_them_out(anne, log_in):
    namesake = User.objects.create_user(anne.email, "milk and dice")
    assert get_user(log_in(anne.email).client) == anne
    assert get_user(log_in(anne.email, "milk and dice").client) == namesake


@pytest.mark.parametrize("typed", ["Anne Bonny", "anne@example.com"])
def test_logging_in_forgives_the_typos_before_it(anne, log_in, typed):
    for _ in range(2):
        for _ in range(6):
            log_in(typed, "wrong")
        assert log_in(typed).status_code == 302


@pytest.mark.parametrize(("name", "email"), [("Mal", "anne@example.com"), ("anne@example.com", "")])
def test_who_takes_an_email_neither_sees_nor_lifts_its_lockout(anne, log_in, name, email):
    stranger = User.objects.create_user(name, "milk and dice", email)
    for _ in range(9):
        log_in(anne.email, "wrong")
    assert log_in(name, "milk and dice").status_code == 302
    assert actions.gather_data(stranger)["failed_logins"] == []
    actions.delete_account(stranger)
    log_in(anne.email, "wrong")
    assert log_in(anne.email).status_code == 429


def test_only_its_owner_learns_that_an_account_is_banned(anne, log_in):
    actions.ban(anne)
    assert "banned" in log_in("Anne Bonny").text
    assert "banned" in log_in("anne@example.com").text
    assert "banned" not in log_in("Anne Bonny", "wrong").text


def test_guessing_locks_one_name_at_one_address_for_a_while(anne, jack, log_in, time_machine):
    time_machine.move_to(timezone.now())
    for spelling in ["Anne Bonny", "ANNE BONNY", "annebonny", "Anne B0nny", "anne bonny"] * 2:
        log_in(spelling, "wrong")
    time_machine.shift(timedelta(minutes=9))
    locked = log_in("Anne Bonny")
    assert locked.status_code == 429
    assert "10 minutes" in locked.text
    assert log_in("Jack").status_code == 302
    assert log_in("Anne Bonny", REMOTE_ADDR="192.0.2.1").status_code == 302
    time_machine.shift(timedelta(minutes=2))
    assert log_in("Anne Bonny").status_code == 302


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_one_address_cannot_guess_at_name_after_name(client, anne, use_up, page):
    client.post(page, {"username": "nobody", "password": "wrong"})
    assert Spending.objects.get(limit=FAILED_LOGINS.name).count == 1
    use_up(FAILED_LOGINS, "127.0.0.1")
    assert client.post(page, {"username": "Jack", "password": "wrong"}).status_code == 429


def test_a_guest_who_logs_in_brings_their_games_and_blocks(guest_client, anne, jack, listen):
    guest, merged = get_user(guest_client), listen(guest_merging)
    for blocker, blocked in [(guest, jack), (jack, guest), (anne, guest)]:
        actions.block(blocker, blocked)
    actions.mute(guest)
    guest_client.post("/accounts/login/", {"username": "Anne Bonny", "password": "rum and dice"})
    assert merged == [{"guest": guest, "user": anne}]
    assert get_user(guest_client) == anne
    assert get_user(guest_client).is_muted
    assert anne.blocks.filter(blocked=jack).exists()
    assert jack.blocks.filter(blocked=anne).exists()


def test_logging_out_takes_a_post(anne, client_of):
    client = client_of(anne)
    assert client.get("/accounts/logout/").status_code == 405
    client.post("/accounts/logout/")
    assert not get_user(client).is_authenticated


def test_a_guest_is_asked_before_logging_out(guest_client):
    assert "lose your games?" in guest_client.post("/accounts/logout/").text
    assert get_user(guest_client).is_guest
    guest_client.post("/accounts/logout/", {"confirmed": "yes"})
    assert not get_user(guest_client).is_authenticated


def test_a_guest_who_logs_in_at_the_admin_brings_their_games(guest_client, anne, listen):
    User.objects.filter(pk=anne.pk).update(is_staff=True)
    guest, merged = get_user(guest_client), listen(guest_merging)
    page = guest_client.get("/admin/", follow=True)
    assert "come with you" in page.text
    form = {"username": "Anne Bonny", "password": "rum and dice"}
    assert guest_client.post(page.redirect_chain[-1][0], form).url == "/admin/"
    assert merged == [{"guest": guest, "user": anne}]


def test_a_guest_who_keeps_coming_back_stays_logged_in(guest_client, time_machine):
    time_machine.move_to(timezone.now())
    for _ in range(3):
        time_machine.shift(timedelta(days=20))
        assert guest_client.get("/accounts/").status_code == 200
        actions.clean_up()
    assert User.objects.get().name == "Mary"
