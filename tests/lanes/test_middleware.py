"""A request waits for its own lane and no other, and is told to come back if it cannot get in."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from html import unescape

import pytest
from django.db import OperationalError, connection
from django.test import Client

from accounts.models import User
from config.settings.database import postgres
from games import lanes, threads
from games.lanes import lane, routes
from games.ops.server import background
from tests.guarantees.addresses import named_routes
from tests.harness.processes import wait_until
from tests.harness.sites import PASSWORD

SIGNUP = {"username": '"><b>anne', "password1": PASSWORD}
LANES = [each for each in vars(lanes).values() if isinstance(each, lane.Lane)]


@contextmanager
def full(*some):
    with ExitStack() as stack:
        for each in some:
            for _ in range(each.width):
                stack.enter_context(each.entered_or_busy())
        yield


@pytest.fixture
def impatient(monkeypatch):
    for each in LANES:
        monkeypatch.setattr(each, "patience", 0)


def fields_of(page):
    found = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)">', page.text)
    return {name: unescape(value) for name, value in found}


@pytest.mark.parametrize("redis", ["redis://cache", ""])
def test_every_lane_and_thread_can_have_a_connection_at_once(monkeypatch, redis):
    monkeypatch.setenv("REDIS_URL", redis)
    others = 2  # Channels' own thread, which checks a socket's session, and the health check.
    others += 0 if redis else sum(background.THREADS.values()) + 1  # Workers, and beat.
    wanted = sum(each.width for each in LANES) + threads.MOVE_THREADS + threads.OTHER_THREADS
    assert wanted + others <= postgres("postgres:///dice")["OPTIONS"]["pool"]["max_size"]


def test_every_name_that_has_a_lane_is_a_route():
    assert routes.BY_NAME.keys() | routes.POSTS_BY_NAME.keys() <= named_routes().keys()


@pytest.mark.parametrize(
    ("method", "path", "own"),
    [
        ("post", "/accounts/signup/", lanes.PASSWORDS),
        ("post", "/accounts/login/", lanes.PASSWORDS),
        ("post", "/admin/login/", lanes.PASSWORDS),
        ("post", "/accounts/reset/", lanes.MAIL),
        ("get", "/accounts/signup/", lanes.PAGES),
        ("get", "/nowhere/", lanes.PAGES),
        ("get", "/games/abc/review/", lanes.ARCHIVE),
        ("get", "/api/v1/games/abc/record", lanes.ARCHIVE),
        ("post", "/api/v1/games/abc/moves", lanes.PLAY),
        ("get", "/api/v1/queue", lanes.PLAY),
        ("get", "/api/v1/tournaments/K7M2QX", lanes.PLAY),
        ("get", "/lobbies/K7M2QX/", lanes.TABLES),
        ("get", "/games/abc/frame/", lanes.FRAMES),
        ("get", "/games/abc/honours/", lanes.HONOURS),
        ("get", "/admin/", lanes.ADMIN),
    ],
)
def test_a_request_needs_its_own_lane_and_no_other(client, db, impatient, method, path, own):
    with full(*(other for other in LANES if other is not own)):
        assert getattr(client, method)(path).status_code < 500
    with full(own):
        answer = getattr(client, method)(path)
    assert (answer.status_code, answer["Retry-After"]) == (503, "5")


def test_a_missing_file_needs_no_lane(client, impatient):
    with full(*LANES):
        assert client.get("/static/nothing.css").status_code == 404


def test_a_request_waits_for_room_without_a_connection(transactional_db):
    def sign_up():
        answer = Client().post("/accounts/signup/", SIGNUP | {"username": "anne"})
        return answer.status_code, connection.connection

    with ThreadPoolExecutor(1) as pool:
        with full(lanes.PASSWORDS):
            signing_up = pool.submit(sign_up)
            wait_until(lambda: lanes.PASSWORDS._working._cond._waiters)
            assert not User.objects.exists()
        assert signing_up.result() == (302, None)


def test_past_so_many_waiting_the_next_is_turned_away_at_once(monkeypatch):
    monkeypatch.setattr(lane, "MOST_WAITING", 0)
    narrow = lane.Lane(1, patience=9999)
    with narrow.entered_or_busy(), pytest.raises(lane.Busy), narrow.entered_or_busy():
        pass
    with narrow.entered_or_busy():
        pass


def test_a_form_that_is_turned_away_keeps_what_was_typed_and_reads_nothing(client, impatient):
    client.cookies["dice_session"] = "a" * 32  # This test may not use the database.
    with full(lanes.PASSWORDS):
        page = client.post("/accounts/signup/", SIGNUP)
    assert fields_of(page) == SIGNUP
    assert "<b>" not in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_forged_form_gains_no_token_by_being_turned_away(db, impatient):
    browser = Client(enforce_csrf_checks=True)
    browser.get("/accounts/signup/")
    with full(lanes.PASSWORDS):
        page = browser.post("/accounts/signup/", SIGNUP)
    assert browser.post("/accounts/signup/", fields_of(page)).status_code == 403


def test_a_program_is_turned_away_in_json_and_htmx_in_plain_words(client, impatient):
    with full(lanes.PLAY, lanes.PAGES):
        call, tap = client.get("/api/v1/games/abc"), client.get("/", headers={"HX-Request": "true"})
    assert call.json() == {"error": "unavailable", "message": tap.text}
    assert tap.text == "The site is very busy just now."


def fail(*arguments):
    raise OperationalError("couldn't get a connection after 10.00 sec")


def test_without_its_database_a_page_retries_but_a_form_asks_first(client_of, person):
    client = client_of(person("anne"))
    with connection.execute_wrapper(fail):
        page, form = (
            client.get("/history/?page=2"),
            client.post("/accounts/tokens/", {"label": "a"}),
        )
    assert (page.status_code, page["Retry-After"], fields_of(page)) == (503, "5", {"page": "2"})
    assert (form.status_code, fields_of(form)) == (503, {"label": "a"})
    assert not form.has_header("Retry-After")
    assert "data-retry-after" not in form.text


def test_a_database_that_fails_outside_a_view_is_told_the_same_way(client_of, person):
    def fail_to_write(execute, sql, *arguments):
        return fail() if sql.startswith("UPDATE") else execute(sql, *arguments)

    client = client_of(person("anne"))
    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        assert client.get("/nowhere/").status_code == 503
    with connection.execute_wrapper(fail_to_write):  # The day's first visit is recorded.
        assert client.get("/history/").status_code == 503
