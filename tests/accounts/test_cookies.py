"""Another Django app on the same host name shares the browser's cookies."""

from django.contrib.auth import get_user
from django.test import Client

from tests.clients import Caller, Socket, start

DJANGOS = {"sessionid", "csrftoken", "messages"}


def test_another_apps_cookies_are_neither_set_nor_needed(guest_client, anne):
    guest_client.get("/accounts/")
    guest_client.post(f"/accounts/block/{anne.pk}/")
    assert set(guest_client.cookies) == {"dice_session", "dice_csrf", "dice_messages"}
    guest_client.cookies.load(dict.fromkeys(DJANGOS, "a" * 32))
    assert "Blocked." in guest_client.get("/accounts/").text


def test_another_apps_session_is_left_alone(db, client):
    client.cookies.load(dict.fromkeys(DJANGOS, "a" * 32))
    assert set(client.get("/accounts/login/").cookies) == {"dice_csrf"}


def test_a_session_and_a_form_from_before_the_renaming_carry_over(guest_client, anne):
    guest, browser = get_user(guest_client), Client(enforce_csrf_checks=True)
    browser.cookies.load({"sessionid": guest_client.session.session_key, "csrftoken": "a" * 32})
    browser.post(f"/accounts/block/{anne.pk}/", {"csrfmiddlewaretoken": "a" * 32})
    assert guest.blocks.get().blocked == anne
    browser.cookies["sessionid"] = "b" * 32  # Someone logs in to the other app.
    assert "Mary" in browser.get("/accounts/").text


def test_a_socket_knows_a_session_from_before_the_renaming(site):
    host = Caller(site, "host")
    code = start(host, Caller(site, "player"), turn_seconds=600)["code"]
    old = {"sessionid": host.cookies["dice_session"]}
    with Socket(site.url, f"/ws/lobbies/{code}/", old) as socket:
        socket.send({"type": "chat", "text": "still me"})
        assert host.name in socket.wait_for("still me")
