"""Every route and socket, as each kind of person. A new one fails here until it is in `routes`."""

import re
from contextlib import ExitStack

import pytest
from django.db import transaction
from django.test import Client

from games.routing import urlpatterns as socket_patterns
from tests.clients import Caller, Socket, fresh, guest_cookies, start
from tests.guarantees.addresses import address, admin_addresses, site_routes
from tests.guarantees.walk import FORM, MARKUP, ROLES, ROWS, stored

INLINE_SCRIPT = re.compile(r"<script(?![^>]*(\bsrc=|application/json))|<[^>]* (on[a-z]+=|hx-on)")


@transaction.atomic
def ask(world, role, method, path):
    """Whatever the request does is undone."""
    client = Client(headers={"Authorization": f"Bearer {world.tokens.get(role)}"})
    client.cookies["dice_session"] = world.sessions.get(role, "")
    options = {"content_type": "application/json"} if path.startswith("/api/") else {}
    response = (
        client.get(path)
        if method == "GET"
        else getattr(client, method.lower())(path, FORM, **options)
    )
    if method != "GET" and response.status_code >= 400:
        assert stored() == world.stored, f"{path} refused the {role}, yet changed something"
    if "html" in response.get("Content-Type", ""):
        assert MARKUP[:5] not in response.text, f"{path} lets someone's text be markup"
        assert not INLINE_SCRIPT.search(response.text), f"{path} has inline script"
        assert "script-src 'self';" in response["Content-Security-Policy"] + ";", path
    transaction.set_rollback(True)
    return response


def outcome(response):
    return "login" if "/login/" in response.get("Location", "") else str(response.status_code)


def test_every_route_is_listed():
    assert {name for name, *_ in ROWS} == set(site_routes())


def test_every_route_answers_each_kind_of_person_as_listed(world):
    answers = [
        [name, method, stage, *(outcome(ask(world, role, method, path)) for role in ROLES)]
        for name, method, stage, *_ in ROWS
        for path in [address(name, world.stages[stage])]
    ]
    assert [" ".join(row) for row in answers if row not in ROWS] == []


def test_the_admin_is_for_staff_alone(world):
    for path in set(admin_addresses()) - {"/admin/login/", "/admin/logout/"}:
        assert {outcome(ask(world, role, "GET", path)) for role in ROLES[:-1]} == {"login"}, path
        assert outcome(ask(world, "staff", "GET", path)) in ("200", "403"), path


def test_private_lobbies_and_games_are_listed_to_their_players_alone(world):
    stages = [world.stages[stage] for stage in ("-", "running", "ended")]
    secrets = {stage[key] for stage in stages for key in ("code", "game_id") if key in stage}
    lists = ["/", "/history/", "/players/player/", "/players/host/", "/api/v1/lobbies"]

    def shown_to(role):
        pages = "".join(ask(world, role, "GET", path).text for path in lists)
        return {secret for secret in secrets if secret in pages}

    assert [shown_to(role) for role in ("visitor", "guest", "stranger", "staff")] == [set()] * 4
    assert shown_to("player") == secrets - {world.stages["running"]["game_id"]}


WATCHING, UNSEATED = "only watching", "Take a seat to join the chat"
# What each role's socket is told when it chats. None is a socket that only sends.
SOCKETS = {
    "ws/home/": [None] * 6,
    "ws/lobbies/<code>/": [WATCHING, UNSEATED, UNSEATED, "ahoy", "ahoy", UNSEATED],
    "ws/lobbies/<code>/tv/": [WATCHING] * 6,
}
SITE_SOCKET = "ws/site/"  # It only sends, and tests/social/test_knocks.py says to whom.
# These only send too, and tests/tournaments says what.
TOURNAMENT_SOCKETS = ["ws/tournaments/<code>/", "ws/tournaments/<code>/tv/"]


def test_every_socket_is_listed():
    listed = [*SOCKETS, SITE_SOCKET, *TOURNAMENT_SOCKETS, ""]
    assert [str(route.pattern) for route in socket_patterns] == listed


@pytest.mark.parametrize("route", SOCKETS)
def test_every_socket_treats_each_kind_of_person_as_listed(site, route):
    host, player = Caller(site, "host"), Caller(site, "player")
    lobby = start(host, player, private=True, turn_seconds=600)
    cookies = {
        "guest": guest_cookies(site.url, "guest"),
        "stranger": site.cookies(fresh("stranger")),
        "player": player.cookies,
        "host": host.cookies,
        "staff": site.cookies(fresh("staff"), is_staff=True, is_superuser=True),
    }
    path = "/" + route.replace("<code>", lobby["code"])
    with ExitStack() as stack:
        for role, told in zip(ROLES, SOCKETS[route], strict=True):
            socket = stack.enter_context(Socket(site.url, path, cookies.get(role)))
            first = socket.wait_for('id="table_state"' if told else 'id="open_lobbies"')
            assert (lobby["game"] in first) == bool(told)
            assert ('class="die' in region(first, "table_hand")) == (told == "ahoy"), role
            if told:
                socket.send({"type": "chat", "text": f"ahoy from the {role}"})
                socket.wait_for(f"ahoy from the {role}" if told == "ahoy" else told)


def region(frame, name):
    return frame.partition(f'id="{name}"')[2].partition(' id="table_')[0]
