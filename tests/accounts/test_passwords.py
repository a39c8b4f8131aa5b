import re
import socket
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts import actions
from accounts.actions.passwords import RESET_MAILS, RESET_REQUESTS
from accounts.models import User

NEW = {"new_password1": "a new secret", "new_password2": "a new secret"}


@pytest.fixture(autouse=True)
def _mail(settings):
    settings.SENDS_MAIL = True


@pytest.fixture
def link(anne, mailoutbox):
    ask("anne@example.com")
    return re.search(r"http\S+", mailoutbox[0].body)[0]


def ask(name_or_email):
    return Client().post("/accounts/reset/", {"email": name_or_email})


def test_a_new_password_logs_out_every_other_device(anne, client_of, log_in):
    here, elsewhere = client_of(anne), client_of(anne)
    here.post("/accounts/password/", {"old_password": "rum and dice", **NEW})
    assert get_user(here) == anne
    assert not get_user(elsewhere).is_authenticated
    assert log_in("Anne Bonny", "a new secret").status_code == 302


@pytest.mark.parametrize("page", ["password", "email", "delete"])
def test_a_borrowed_phone_is_not_enough_to_take_an_account(anne, client_of, page):
    client, url = client_of(anne), f"/accounts/{page}/"
    change = {"email": "thief@example.com", **NEW}
    for _ in range(10):
        assert "current password." in client.post(url, {"old_password": "guess", **change}).text
    assert "Try again in" in client.post(url, {"old_password": "rum and dice", **change}).text
    now = User.objects.get()
    assert (now.email, now.password) == (anne.email, anne.password)


def test_a_mailed_link_sets_a_password_and_logs_in_once(client, anne, link, log_in):
    client.post(client.get(link).url, NEW)
    assert get_user(client) == anne
    assert log_in("Anne Bonny", "a new secret").status_code == 302
    assert "doesn’t work" in Client().get(link).text


def test_a_link_lasts_a_day(client, link, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    assert "doesn’t work" in client.get(link).text


def test_a_link_does_not_undo_a_ban(client, anne, link):
    actions.ban(anne)
    assert "doesn’t work" in client.get(link).text


@pytest.mark.parametrize("uid", ["!!", "YWJj", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5"])
def test_a_mangled_link_says_so(db, client, uid):
    assert "doesn’t work" in client.get(f"/accounts/reset/{uid}/abc-def/").text


@pytest.mark.parametrize("typed", [" ANNE@example.com", "anne bonny"])
def test_a_reset_is_asked_for_by_name_or_email(anne, mailoutbox, typed):
    ask(typed)
    assert [mail.to for mail in mailoutbox] == [["anne@example.com"]]


def test_accounts_that_share_an_address_get_one_plain_mail(anne, mailoutbox):
    User.objects.create_user("O'Malley & Co", email="anne@example.com")
    ask("anne@example.com")
    [mail] = mailoutbox
    assert "O'Malley & Co" in mail.body
    assert "Anne Bonny" in mail.body
    assert mail.message().get_content_type() == "text/plain"


def test_the_answer_never_tells_whether_an_address_is_known(anne, jack, mailoutbox):
    typed = ["nobody@example.com", "Jack"] + ["anne@example.com"] * (RESET_MAILS.count + 1)
    assert {ask(text).url for text in typed} == {"/accounts/reset/sent/"}
    assert len(mailoutbox) == RESET_MAILS.count


def test_one_address_cannot_ask_for_resets_without_end(anne, use_up, mailoutbox):
    use_up(RESET_REQUESTS, "127.0.0.1")
    assert ask("Anne Bonny").status_code == 429
    assert not mailoutbox


def test_with_no_mail_set_up_the_page_says_so(client, anne, settings, mailoutbox):
    settings.SENDS_MAIL = False
    assert "no mail set up" in client.get("/accounts/reset/").text
    assert ask("Anne Bonny").status_code == 409
    assert not mailoutbox


def test_mails_that_fail_are_not_reported_as_sent_or_counted(anne, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = not_listening.getsockname()
        for _ in range(RESET_MAILS.count + 1):
            page = ask("Anne Bonny").text
            assert "couldn&#x27;t be sent" in page
            assert 'value="Anne Bonny"' in page
    settings.EMAIL_BACKEND = working
    ask("Anne Bonny")
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(("host", "mails"), [("evil.example", 0), ("192.168.1.5:8000", 1)])
def test_a_stranger_cannot_choose_where_a_link_leads(
    client, anne, settings, mailoutbox, host, mails
):
    settings.ALLOWED_HOSTS = ["*"]
    client.post("/accounts/reset/", {"email": "Anne Bonny"}, headers={"host": host})
    assert len(mailoutbox) == mails
