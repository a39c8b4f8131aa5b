"""Sockets are closed by whoever hears `access_changed` and then asks `live_sessions`."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts import actions
from accounts.sessions import live_sessions
from accounts.signals import access_changed

NEW = {"new_password1": "a new secret", "new_password2": "a new secret"}


@pytest.fixture
def watch(transactional_db, listen):
    """For each announcement: about whom, and which of these browsers were still logged in."""

    def start(**clients):
        names = {client.session.session_key: name for name, client in clients.items()}
        return listen(
            access_changed, lambda user_id: (user_id, {names[k] for k in live_sessions(names)})
        )

    return start


@pytest.mark.parametrize("page", ["/accounts/logout/", "/admin/logout/"])
def test_logging_out_ends_only_that_browser(watch, anne, client_of, page):
    anne.is_staff = True
    anne.save()
    phone, laptop = client_of(anne), client_of(anne)
    heard = watch(phone=phone, laptop=laptop)
    phone.post(page)
    assert heard == [(anne.pk, {"laptop"})]


def test_a_password_change_ends_the_other_browsers(watch, anne, jack, client_of):
    heard = watch(laptop=client_of(anne), jack=client_of(jack))
    client_of(anne).post("/accounts/password/", {"old_password": "rum and dice", **NEW})
    assert heard == [(anne.pk, {"jack"})]


@pytest.mark.parametrize("close", [actions.ban, actions.delete_account])
def test_a_ban_or_a_deletion_ends_every_browser(watch, anne, jack, client_of, close):
    heard = watch(anne=client_of(anne), jack=client_of(jack))
    close(anne)
    assert heard == [(anne.pk, {"jack"})]


def test_a_guest_who_logs_in_is_that_guest_no_longer(watch, anne, guest_client):
    guest_id, heard = int(guest_client.session["_auth_user_id"]), watch(guest=guest_client)
    guest_client.post("/accounts/login/", {"username": "Anne Bonny", "password": "rum and dice"})
    assert heard == [(guest_id, set())]


def test_a_revoked_token_is_announced_and_ends_no_browser(watch, anne, client_of):
    token = actions.user_for_token(actions.create_token(anne, "bot"))
    heard = watch(phone=client_of(anne))
    actions.revoke_token(token)
    assert heard == [(anne.pk, {"phone"})]


def test_sessions_are_checked_in_two_queries(anne, jack, client_of, django_assert_num_queries):
    keys = [client_of(user).session.session_key for user in (anne, anne, jack, jack)]
    Session.objects.filter(pk=keys[0]).update(expire_date=timezone.now())
    nobody = Client().session.session_key
    with django_assert_num_queries(2):
        assert live_sessions([*keys, nobody, "unknown"]) == set(keys[1:])
