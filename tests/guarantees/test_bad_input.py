"""A bad value in any address, field or message gets no server error, and logs no traceback."""

import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from django.db import transaction
from django.http import QueryDict
from django.test import Client
from django.utils.datastructures import MultiValueDict

from accounts.models import User
from accounts.refusals import Refusal
from games.api.urls import api
from games.consumers.messages import read_message, run_action
from games.models import Lobby
from games.rendering.house_rules import HOUSE_SETTINGS
from tests.clients import Caller, start
from tests.guarantees.addresses import address, named_routes
from tests.guarantees.walk import FORM, ROWS

BAD = {
    "a_digit_that_int_refuses": "²",
    "nul": "1\0",
    "64_bits": "9" * 19,
    "more_digits_than_int_reads": "9" * 5000,
}
BAD_IN_JSON = ["\ud800", "\x1c1", 10**19, -1, float("inf"), [], {"dice": "\ud800"}, None]
GOOD = FORM | {"nickname": "Ned", "username": "Ned", "password": "x", "password1": "a long phrase"}
GOOD |= {"players-TOTAL_FORMS": 2, "players-INITIAL_FORMS": 0}
GOOD |= {"players-0-name": "Ned", "players-1-name": "Will"}
FOR_VISITORS = {"signup", "guest", "login", "practice", "join_lobby", "new_lobby"}
FOR_VISITORS |= {"join_tournament"}
READ_LIKE_DICE = {*HOUSE_SETTINGS, "aloud"} - {"dice"}
MESSAGES = """chat ready back skip pause stand_in roll_for looked enter_call confirm_call
    withdraw_call leave typed bid liar roll"""


@pytest.fixture
def ask(world, caplog):
    """Makes a request, checks it and undoes it. Gives the fields that the site read."""
    client = Client(raise_request_exception=False)

    @transaction.atomic
    def ask(role, method, path, form=None, **cookies):
        client.cookies.clear()
        client.cookies.load({"dice_session": world.sessions.get(role, "")} | cookies)
        options = {"headers": {"Authorization": f"Bearer {world.tokens.get(role)}"}}
        if path.startswith("/api/") and method != "GET":
            options["content_type"] = "application/json"
        read = set()

        def noting(fields, key):
            read.add(key)
            return MultiValueDict.__getitem__(fields, key)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(QueryDict, "__getitem__", noting)
            status = getattr(client, method.lower())(path, form or {}, **options).status_code
        transaction.set_rollback(True)
        tracebacks = [record.exc_info[1] for record in caplog.records if record.exc_info]
        assert (status < 500, tracebacks) == (True, []), f"{method} {path[:80]} {form!r:.600}"
        return read

    ask.stages = world.stages
    return ask


def routes(stages):
    """Each route once, at the first stage that lets the host in."""
    ranked = sorted(ROWS, key=lambda row: row[7] >= "400")
    firsts = {name: (name, method, stages[stage]) for name, method, stage, *_ in reversed(ranked)}
    return firsts.values()


@pytest.mark.parametrize("bad", BAD.values(), ids=BAD)
def test_every_part_of_every_address(ask, bad):
    parameters = named_routes()
    for name, method, values in routes(ask.stages):
        for key in parameters[name]:
            path = address(name, values | {key: "7777777"}).replace("7777777", quote(bad))
            ask("host", method, path, FORM)


@pytest.mark.slow
def test_every_field_that_a_page_reads(ask):
    tried = set()
    for name, _, values in routes(ask.stages):
        role, path = "visitor" if name in FOR_VISITORS else "host", address(name, values)
        for method, form in () if name.startswith("api:") else (("GET", {}), ("POST", GOOD)):
            for key in ask(role, method, path, form) - READ_LIKE_DICE:
                for bad in BAD.values():
                    ask(role, method, path, form | {key: bad})
                tried.add(key)
    assert tried >= {"page", "size", "places", "code", "next", "dice", "players-TOTAL_FORMS"}


def test_every_field_of_the_api_from_nul_to_64_bits(ask):
    schema = api.get_openapi_schema()
    operations = {
        operation["summary"].lower().replace(" ", "_"): operation
        for methods in schema["paths"].values()
        for operation in methods.values()
    }
    for name, method, values in routes(ask.stages):
        if operation := operations.get(name.removeprefix("api:")) if ":" in name else None:
            path = address(name, values)
            for key in (each["name"] for each in operation["parameters"] if each["in"] == "query"):
                for bad in BAD.values():
                    ask("host", method, path, {key: bad})
            for body in operation.get("requestBody", {}).get("content", {}).values():
                model = schema["components"]["schemas"][body["schema"]["$ref"].split("/")[-1]]
                for key in model["properties"]:
                    for bad in [*BAD.values(), *BAD_IN_JSON]:
                        ask("host", method, path, FORM | {key: bad})
            del operations[name.removeprefix("api:")]
    assert not operations


@pytest.mark.parametrize("kind", MESSAGES.split())
def test_every_field_of_a_socket_message_is_read_or_refused(sit_down, kind):
    aloud = kind.endswith(("_call", "_for")) or kind == "looked"
    game = sit_down(aloud=True).move("roll") if aloud else sit_down(private=True)
    lobby, host = Lobby.objects.get(game=game.id), User.objects.named("anne").get()
    message = {"type": kind, "game": game.id, "version": game.table.version, "text": "2 3"}
    message |= {"seat": 0, "quantity": 2, "face": 3, "bidder": 0, "caller": 1, "kind": "liar"}
    for key in message:
        for bad in [*BAD.values(), *BAD_IN_JSON]:
            with suppress(Refusal), transaction.atomic():
                run_action(read_message(json.dumps(message | {key: bad})), lobby.pk, host.pk)
                transaction.set_rollback(True)


def test_a_long_poll_with_a_bad_version_is_refused_at_once(site):
    """The `site` fixture fails a test that logs a traceback."""
    anne = Caller(site, "anne")
    path = f"/games/{start(anne, bots=['bosun'])['game']}"
    for after in ("%C2%B2", "%ff", "1%00", "9" * 5000):
        refusal = anne.http.get(f"{path}?after={after}")
        assert refusal.status_code == 422
        assert refusal.json()["message"].startswith("after: ")
