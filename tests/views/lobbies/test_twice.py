"""Each of a lobby's buttons and forms, sent twice, acts once and reports no failure."""

import json
import random
import re
from copy import deepcopy
from functools import partial

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.models import Game, Lobby
from games.one_phone.actions import stop_game
from tests.interleaving import interleavings

HTMX = {"HX-Request": "true"}
PLAYERS = {
    "ruleset": "snyd",
    "players-TOTAL_FORMS": 2,
    "players-INITIAL_FORMS": 0,
    "players-0-name": "Anne",
    "players-1-name": "Jack",
}


def names(lobby):
    return [str(member) for member in lobby.members.all()]


def button(client, lobby, element_id):
    """A function that sends what htmx would, for that button as the page has it now."""
    tag = re.search(
        rf'<button[^>]* id="{element_id}"[^>]*>', client.get(lobby.get_absolute_url()).text
    )
    attributes = {
        name: value for name, _, value in re.findall(r"""([\w-]+)=(["'])(.*?)\2""", tag[0])
    }
    data = json.loads(attributes.get("hx-vals", "{}"))
    if "name" in attributes:
        data[attributes["name"]] = attributes["value"]
    return partial(client.post, attributes["hx-post"], data, headers=HTMX)


def send_twice(browser, page, path, fields, *, answered, headers=None):
    """`answered` says whether the first answer's cookies came before the second tap."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)[1]
    send = partial(browser.post, path, {"csrfmiddlewaretoken": token, **fields}, headers=headers)
    before = deepcopy(browser.cookies)
    first = send()
    if not answered:
        browser.cookies = before
    return first, send()


@pytest.fixture
def browser(rulesets):
    return Client(enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("element_id", "after"),
    [
        ("remove_{jack}", ["anne", "mary", "will", "bosun"]),
        ("later_{jack}", ["anne", "mary", "jack", "will", "bosun"]),
        ("earlier_{will}", ["anne", "jack", "will", "mary", "bosun"]),
        ("add_bosun", ["anne", "jack", "mary", "will", "bosun", "bosun"]),
        ("room_shuffle", ["mary", "will", "bosun", "anne", "jack"]),
        ("room_smaller", ["anne", "jack", "mary", "will", "bosun"]),
        ("start_game", ["anne", "jack", "mary", "will", "bosun"]),
    ],
)
def test_a_hosts_button(visit, gather, element_id, after):
    lobby = gather("anne", "jack", "mary", "will", bots=["bosun"])
    ids = {str(member): member.pk for member in lobby.members.all()}
    press = button(visit("anne"), lobby, element_id.format(**ids))
    random.seed(1)
    assert [press().status_code, press().status_code] == [204, 204]
    assert names(lobby) == after


def test_two_buttons_of_one_page_both_act(visit, gather):
    lobby = gather("anne")
    for press in [button(visit("anne"), lobby, f"add_{level}") for level in ("bosun", "captain")]:
        press()
    assert names(lobby) == ["anne", "bosun", "captain"]


def test_a_button_that_garbles_what_it_saw_is_refused(press, gather):
    lobby = gather("anne")
    assert press("anne", lobby, "bots", level="bosun", seen="some").status_code == 422


def test_play_again(visit, sit_down):
    press = button(visit("anne"), sit_down().move("leave", seat=1).lobby, "play_again")
    assert [press().status_code, press().status_code, Game.objects.count()] == [204, 204, 2]


@pytest.mark.parametrize(
    ("element_id", "left"), [("drop_1", ["Anne", "Mary"]), ("menu_stop", ["Anne", "Jack", "Mary"])]
)
def test_a_shared_phones_button(visit, pass_phone, element_id, left):
    lobby = pass_phone().lobby
    press = button(visit("owner"), lobby, element_id)
    assert [press().status_code, press().status_code, names(lobby)] == [204, 204, left]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("element_id", "status", "seated"), [("add_bosun", 204, 2), ("room_leave", 200, 0)]
)
def test_copies_that_overlap(visit, gather, element_id, status, seated):
    lobbies = []

    def prepare():
        lobbies.append(gather("anne"))
        return [button(visit("anne"), lobbies[-1], element_id) for _ in range(2)]

    for answers in interleavings(prepare):
        assert [answer.status_code for answer in answers] == [status] * 2
        assert lobbies[-1].members.count() == seated


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize(
    ("page", "path", "fields"),
    [
        ("/lobbies/new/", "/lobbies/new/", {"ruleset": "pirate", "size": 4, "nickname": "Anne"}),
        ("/", "/practice/", {"ruleset": "pirate"}),
        ("/one-phone/", "/one-phone/", PLAYERS),
    ],
)
def test_a_visitor_opens_one_table_and_is_its_host(browser, page, path, fields, answered):
    answers = send_twice(browser, page, path, fields, answered=answered)
    lobby = Lobby.objects.get()
    assert [answer.url for answer in answers] == [lobby.get_absolute_url()] * 2
    assert get_user(browser) == lobby.host == User.objects.get()


@pytest.mark.parametrize("answered", [False, True])
def test_a_visitor_takes_one_seat(browser, gather, answered):
    lobby = gather("anne")
    url, nickname = lobby.get_absolute_url(), {"nickname": "Jack"}
    answers = send_twice(browser, url, f"{url}join/", nickname, answered=answered, headers=HTMX)
    assert [answer.get("HX-Redirect") for answer in answers] == [url] * 2
    assert (names(lobby), get_user(browser).name) == (["anne", "Jack"], "Jack")


def test_a_shared_phone_starts_one_next_game(browser, pass_phone):
    lobby = pass_phone().lobby
    stop_game(lobby, lobby.host)
    browser.force_login(lobby.host)
    path = reverse("one_phone_change", args=[lobby.code])
    answers = send_twice(browser, path, path, PLAYERS, answered=True)
    assert ([answer.status_code for answer in answers], Game.objects.count()) == ([302, 302], 2)
