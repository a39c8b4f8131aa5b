import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.actions import delete_account
from games.actions import lobbies
from games.engine.clocks import DAY
from games.social.friends.actions import invitations, links, presence, requests
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.challenges import decline_challenge
from games.social.friends.models import Challenge, FriendRequest
from games.social.friends.selectors.people import preferences_of
from games.social.rendering import knocks_region

HTMX = {"HX-Request": "true"}
PASSWORD = "a long enough one"


def test_a_name_is_found_in_any_case_and_a_wrong_one_is_kept(anne, jack, client_of):
    client = client_of(anne)
    page = client.post("/friends/", {"name": "Jak"}).text
    assert "No player here has that name" in page
    assert 'value="Jak"' in page
    assert "That is you" in client.post("/friends/", {"name": "Anne"}).text
    assert "You have asked jack" in client.post("/friends/", {"name": " JA CK"}, follow=True).text


def test_settings_are_saved_and_a_bad_one_is_named(anne, client_of):
    client, url = client_of(anne), reverse("friend_settings")
    client.post(url, {"challengers": "friends"})
    assert "valid choice" in client.post(url, {"challengers": "pirates", "show_online": "on"}).text
    preferences = preferences_of(anne.pk)
    assert (preferences.challengers, preferences.show_online) == ("friends", False)


def test_the_lists_are_sent_again_only_when_they_change(anne, jack, client_of):
    client = client_of(anne)
    seen = re.search(r'name="seen" value="(\w+)"', client.get("/friends/").text)[1]
    same = client.get(reverse("friend_lists"), {"seen": seen})
    assert (same.text, same["HX-Reswap"]) == ("", "none")
    requests.ask(jack, anne)
    assert "jack" in client.get(reverse("friend_lists"), {"seen": seen}).text


def test_the_lists_take_as_many_queries_however_long(
    anne, person, befriend, challenge, sit_down, gather, client_of
):
    client, counts = client_of(anne), set()
    gather(anne)
    for numbers in (range(1), range(1, 5)):
        for number in numbers:
            friend, stranger = person(f"friend {number}"), person(f"stranger {number}")
            befriend(anne, friend)
            sit_down(friend, stranger)
            presence.note_online([friend.pk])
            challenge(friend, anne), challenge(anne, stranger), requests.ask(stranger, anne)
        client.get("/friends/")
        with CaptureQueriesContext(connection) as queries:
            client.get(reverse("friend_lists"))
        counts.add(len(queries))
    assert len(counts) == 1


def test_a_link_leads_a_visitor_through_signing_up_and_back(anne, person):
    links.make_link(anne)
    path, client = preferences_of(anne.pk).link_path, Client()
    signup = re.search(r'class="button primary" href="([^"]+)"', client.get(path).text)[1]
    typed = {"username": "ned", "password1": PASSWORD, "password2": PASSWORD}
    assert "Ask to be friends" in client.post(signup, typed, follow=True).text
    assert not FriendRequest.objects.exists()
    assert "You have asked anne" in client.post(path, follow=True).text
    assert "You need not wait here" in client.get(path).text
    requests.accept(anne, person("ned"))
    assert "You and anne are friends" in strip_tags(client.get(path).text)


def test_wherever_a_guest_meets_friends_they_are_offered_an_account(
    anne, guest, sit_down, client_of
):
    game, client = sit_down(anne, guest).move("leave", 0), client_of(guest)
    table = game.lobby.get_absolute_url()
    for path, back in {
        "/friends/": "/friends/",
        "/players/anne/": "/players/anne/",
        "/players/anne/challenge/": "/players/anne/challenge/",
        f"{table}people/": table,
        f"{table}invite/": table,
        f"{reverse('report_name', args=[anne.pk])}?next={table}": table,
        f"/games/{game.id}/people/": f"/games/{game.id}/",
    }.items():
        shown = client.get(path, headers=HTMX).text.rpartition("<main")[2]
        assert f'href="/accounts/signup/?next={back}"' in shown, path
    assert client.post(reverse("ask_friend", args=[anne.pk])).status_code == 403
    assert not FriendRequest.objects.exists()


def test_a_result_offers_those_who_played_though_they_have_left(
    anne, jack, guest, sit_down, client_of
):
    game = sit_down(anne, jack, guest, bots=["bosun"]).play_out()
    lobbies.leave_lobby(game.lobby, jack)
    for path in (f"{game.lobby.get_absolute_url()}people/", f"/games/{game.id}/people/"):
        page = client_of(anne).get(path).text
        assert re.findall(r'hx-post="([^"]+)"', page) == [reverse("ask_friend", args=[jack.pk])]
        assert "Ned" in page


@pytest.mark.parametrize(
    ("chosen", "seconds", "dice"),
    [
        ({"turn_seconds": 45, "two_dice": "on"}, 45, None),
        ({"slow_seconds": DAY, "two_dice": "on"}, DAY, 2),
        ({"slow_seconds": DAY, "dice": 1, "aloud": "on"}, DAY, None),
    ],
)
def test_the_form_sends_a_ruleset_and_a_clock(
    anne, jack, rulesets, client_of, chosen, seconds, dice
):
    answer = client_of(anne).post("/players/jack/challenge/", {"ruleset": "pirate", **chosen})
    sent = Challenge.objects.get()
    assert (answer.url, sent.turn_seconds, sent.dice) == (sent.get_absolute_url(), seconds, dice)


def test_whoever_waits_on_a_challenge_or_withdraws_too_late_is_taken_to_its_game(
    anne, jack, challenge, client_of
):
    client, page = client_of(anne), (sent := challenge(anne, jack)).get_absolute_url()
    assert "Waiting for" in client.get(page).text
    table = accept_challenge(jack, sent.pk).table_path
    assert client.get(page).url == client.get(f"{page}status/")["HX-Redirect"] == table
    assert client.post(f"{page}decline/", headers=HTMX)["HX-Redirect"] == table


def test_a_waiting_page_is_told_when_its_challenge_has_gone(anne, jack, challenge, client_of):
    page = challenge(anne, jack).get_absolute_url()
    delete_account(jack)
    assert "no longer open" in client_of(anne).get(f"{page}status/", {"seen": ""}).text


def test_every_kind_of_knock_is_drawn(anne, jack, mary, befriend, challenge, gather):
    def cards(user):
        return " ".join(strip_tags(str(knocks_region(user.pk))).split())

    befriend(anne, jack)
    invitations.invite(anne, jack, gather(anne))
    requests.ask(mary, jack)
    sent = challenge(anne, jack, DAY, "snyd", dice=2)
    assert "anne challenges you. Snyd · 1 day a turn · 2 dice each" in cards(jack)
    assert "anne invites you to a table." in cards(jack)
    assert "mary asks to be your friend." in cards(jack)
    decline_challenge(mary, challenge(anne, mary).pk)
    table = accept_challenge(jack, sent.pk).table_path
    for news in ("jack is now your friend", "mary has declined", "jack has accepted"):
        assert news in cards(anne)
    assert f'href="{table}"' in str(knocks_region(anne.pk))


def test_a_programs_challenge_says_so(anne, jack, challenge, client_of, notices):
    notices.subscribe(jack)
    sent, client = challenge(anne, jack, program=True), client_of(jack)
    pages = [client.get(path).text for path in ("/friends/", sent.get_absolute_url())]
    for html in (*pages, str(knocks_region(jack.pk))):
        assert "Sent by a program" in html
    assert notices.of(jack)[0].title == "anne’s program challenges you"


def test_a_pasted_link_or_an_at_sign_finds_the_player(anne, jack, mary, client_of):
    links.make_link(jack)
    for typed in (f"https://dice.example{preferences_of(jack.pk).link_path}", "@Mary"):
        client_of(anne).post("/friends/", {"name": typed})
    assert {one.receiver for one in FriendRequest.objects.all()} == {jack, mary}


def test_inviting_from_the_list_leads_to_the_table(anne, jack, befriend, gather, client_of):
    befriend(anne, jack)
    lobby, client = gather(anne), client_of(anne)
    invite = re.search(rf'id="invite_{jack.pk}" hx-post="([^"]+)"', client.get("/friends/").text)[1]
    assert client.post(invite, headers=HTMX)["HX-Redirect"] == lobby.get_absolute_url()


def test_a_challenge_between_friends_offers_no_befriending(
    anne, jack, mary, befriend, challenge, client_of
):
    befriend(anne, jack)
    for other in (jack, mary):
        table = accept_challenge(other, challenge(anne, other, DAY).pk).table_path
        assert ("data-only-friends" in client_of(anne).get(table).text) == (other == jack)
