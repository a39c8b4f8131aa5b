import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts import actions
from accounts.actions.entry import SIGNUPS
from accounts.actions.guests import GUESTS
from accounts.models import User
from accounts.refusals import Conflict, Forbidden

pytestmark = pytest.mark.django_db


def sign_up(client, name, password="rum and dice", **more):
    return client.post("/accounts/signup/", {"username": name, "password1": password, **more})


def test_a_name_and_password_sign_you_up_and_take_you_where_you_were_going(client):
    response = sign_up(client, "  鄭一嫂 ", next="/lobbies/ABCDEF/")
    assert response.url == "/lobbies/ABCDEF/"
    assert get_user(client).username == "鄭一嫂"


@pytest.mark.parametrize("page", ["signup", "login", "guest"])
def test_the_destination_survives_hopping_between_the_ways_in(client, page):
    html = client.get(f"/accounts/{page}/", {"next": "/lobbies/A/?dice=3&faces=8"}).text
    assert 'name="next" value="/lobbies/A/?dice=3&amp;faces=8"' in html
    for other in {"signup", "login", "guest"} - {page}:
        assert f"/accounts/{other}/?next=%2Flobbies%2FA%2F%3Fdice%3D3%26faces%3D8" in html


@pytest.mark.parametrize("url", ["https://example.com/", "//example.com/", "javascript:alert(1)"])
def test_a_destination_on_another_site_is_ignored(client, url):
    assert sign_up(client, "Mary", next=url).url == "/"


@pytest.mark.parametrize("name", ["Anne Bonny", "ANNE BONNY", "Anne B0nny"])
def test_a_taken_name_is_refused_and_the_rest_of_the_form_is_kept(client, anne, name):
    html = sign_up(client, name, email="me@example.com").text
    assert "That name is taken" in html
    assert "me@example.com" in html
    assert User.objects.count() == 1


def test_losing_a_race_for_a_name_is_a_refusal(client, anne):
    request = client.get("/accounts/signup/").wsgi_request
    with pytest.raises(Conflict, match="taken"):
        actions.sign_up(request, "anne bonny", "rum and dice")


@pytest.mark.parametrize(("password", "cause"), [("short", "too short"), ("password", "common")])
def test_a_weak_password_is_refused(client, password, cause):
    assert cause in sign_up(client, "Mary", password).text
    assert not User.objects.exists()


def test_a_nickname_makes_a_guest(client):
    assert client.post("/accounts/guest/?next=/history/", {"nickname": " Mary"}).url == "/history/"
    guest = get_user(client)
    assert (guest.name, guest.is_guest, guest.username) == ("Mary", True, None)


def test_a_guest_cannot_be_named_after_a_bot(client):
    assert "reserved" in client.post("/accounts/guest/", {"nickname": "Bosun"}).text
    assert not User.objects.exists()


def test_one_browser_is_one_guest(guest_client):
    guest_client.post("/accounts/guest/", {"nickname": "Again"})
    assert [user.name for user in User.objects.all()] == ["Mary"]


def test_a_guest_who_signs_up_keeps_their_row(guest_client):
    guest = get_user(guest_client)
    assert 'value="Mary"' in guest_client.get("/accounts/signup/").text
    sign_up(guest_client, "Mary Read")
    user = get_user(guest_client)
    assert (user.pk, user.name, user.nickname, user.is_guest) == (guest.pk, "Mary Read", "", False)
    assert User.objects.named("mary read").get() == user


def test_twenty_friends_at_one_address_all_get_in(log_in):
    for number in range(20):
        friend = Client()
        assert friend.post("/accounts/guest/", {"nickname": "Friend"}).status_code == 302
        assert sign_up(friend, f"friend{number}").status_code == 302
        assert log_in(f"friend{number}", "rum and mice").status_code == 200
    assert log_in("friend0").status_code == 302


@pytest.mark.parametrize(("page", "limit"), [("signup", SIGNUPS), ("guest", GUESTS)])
def test_one_address_cannot_make_accounts_without_end(use_up, page, limit):
    use_up(limit, "127.0.0.1")
    form = {"username": "Mary", "nickname": "Mary", "password1": "rum and dice"}
    refused = Client().post(f"/accounts/{page}/", form)
    assert refused.status_code == 429
    assert "Try again in 60 minutes" in refused.text
    assert Client(REMOTE_ADDR="192.0.2.1").post(f"/accounts/{page}/", form).status_code == 302


def test_sign_ups_can_be_closed(client, settings):
    settings.SIGNUPS = False
    response = sign_up(client, "Mary")
    assert response.status_code == 403
    assert "Sign-ups are closed" in response.text
    assert "New here?" not in client.get("/accounts/login/").text
    assert not User.objects.exists()


def test_a_site_can_be_closed_to_guests(client, settings):
    settings.GUESTS = False
    response = client.post("/accounts/guest/?next=/history/", {"nickname": "Mary"})
    assert response.url == "/accounts/login/?next=/history/"
    with pytest.raises(Forbidden):
        actions.become_guest(response.wsgi_request, "Mary")
