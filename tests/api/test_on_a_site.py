import select
import socket
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime, timedelta

import psutil
import psycopg
from playwright.sync_api import expect

from games.api.waiting import POLLS_PER_PERSON
from tests.clients import Caller, start
from tests.harness.processes import ROOT, wait_until
from tests.harness.sites import Site

BID = {"type": "bid", "quantity": 2, "face": 5}


def example_bot(site, *arguments):
    command = [sys.executable, ROOT / "examples/bot.py", site.url, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_two_example_bots_queue_and_play_a_whole_rated_game():
    with Site(REVEAL_SECONDS=0) as site:
        tokens = [site.manage("token", name).stdout.strip() for name in ("ada", "bob")]
        bots = [example_bot(site, token, "snyd") for token in tokens]
        assert sorted(bot.communicate(timeout=90)[0][:8] for bot in bots) == [
            "Place 1.",
            "Place 2.",
        ]
        assert site.shell("print(*Rating.objects.values_list('pool', flat=True))") == (
            "program_duel program_duel"
        )
        site.assert_no_traceback()


def test_two_example_bots_play_a_tournament_through(site):
    organiser, *entrants = (Caller(site, name) for name in ("olga", "ada", "bob"))
    plan = {"format": "rounds", "rounds": 2, "table_size": 2, "break_seconds": 0, "private": True}
    made = organiser.post("/tournaments", name="Duels", ruleset="pirate", rules={"dice": 1}, **plan)
    path = f"/tournaments/{made['code']}"
    bots = [example_bot(site, each.token, "--tournament", made["code"]) for each in entrants]
    wait_until(lambda: len(organiser.get(path)["standings"]) == 2, "both to enter")
    organiser.post(f"{path}/start")
    assert [bot.communicate(timeout=90)[0].count("Place") for bot in bots] == [2, 2]
    assert organiser.get(path)["status"] == "finished"


def test_the_example_bot_says_what_is_wrong_with_its_arguments():
    def complaint(*arguments):
        command = [sys.executable, ROOT / "examples/bot.py", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False).stderr

    assert complaint().startswith("Queues and plays")
    assert complaint("localhost:8000", "TOKEN").startswith("Queues and plays")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        site = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert complaint(site, "TOKEN").startswith(f"Cannot reach {site}")


def open_poll(web, caller, game, after=1):
    """A long poll that has been sent. Read its answer with `recv`."""
    connection = socket.create_connection(("127.0.0.1", web.port), timeout=20)
    connection.sendall(
        f"GET /api/v1/games/{game}?after={after} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: Bearer {caller.token}\r\n\r\n".encode()
    )
    return connection


def test_long_polls_hold_no_thread_or_connection_and_wake_on_a_move_elsewhere(production_site):
    here, elsewhere = production_site.webs
    anne, jack = Caller(production_site, "anne", elsewhere.url), Caller(production_site, "jack")
    game = start(anne, jack)["game"]
    with ExitStack() as stack, psycopg.connect(production_site.postgres.url) as database:
        polls = [stack.enter_context(open_poll(here, jack, game)) for _ in range(100)]
        view = jack.get(f"/games/{game}")  # With more polls than the pool has connections.
        assert psutil.Process(here.popen.pid).num_threads() < 30
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'"
        assert database.execute(waiting).fetchone()[0] < 5
        assert select.select(polls, [], [], 0)[0] == []
        anne.move(view, BID)
        assert {poll.recv(12) for poll in polls} == {b"HTTP/1.1 200"}


def test_a_poll_answers_at_once_if_it_is_behind(site):
    anne = Caller(site, "anne")
    game = start(anne, bots=["bosun"])["game"]
    with open_poll(site.web, anne, game, after=0) as poll:
        assert poll.recv(12) == b"HTTP/1.1 200"


def test_a_poll_finds_a_change_that_nobody_announced(site):
    anne = Caller(site, "anne")
    game = start(anne, bots=["bosun"])["game"]
    with open_poll(site.web, anne, game) as poll:
        anne.get(f"/games/{game}")
        site.shell(f"Game.objects.filter(pk={game!r}).update(version=2)")
        assert poll.recv(12) == b"HTTP/1.1 200"


def test_revoking_a_token_ends_its_poll(production_site):
    anne = Caller(production_site, "anne")
    game = start(anne, bots=["bosun"])["game"]
    with open_poll(production_site.web, anne, game) as poll:
        anne.get(f"/games/{game}")
        production_site.shell(
            "from accounts.actions import revoke_token\n"
            f"revoke_token(Token.objects.get(user__username={anne.name!r}))"
        )
        assert poll.recv(12) == b"HTTP/1.1 401"


def test_one_person_cannot_hold_any_number_of_polls(strict_site):
    anne = Caller(strict_site, "anne")
    game = start(anne, bots=["bosun"])["game"]
    with ExitStack() as stack:
        polls = [
            stack.enter_context(open_poll(strict_site.web, anne, game))
            for _ in range(POLLS_PER_PERSON + 1)
        ]
        (refused,), _, _ = select.select(polls, [], [], 20)
        assert refused.recv(12) == b"HTTP/1.1 429"


def test_the_docs_page_works_offline(site, desktop):
    page = desktop()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs")
    page.get_by_text("Make Move").click()
    expect(page.get_by_text("The move is saved before this answers.")).to_be_visible()
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []


def test_a_bot_calls_out_of_turn_once_the_person_on_turn_has_had_three_seconds(site):
    anne, jack = Caller(site, "anne"), Caller(site, "jack")
    game = start(anne, jack, bots=["bosun"], ruleset="chui-niu", rules={"rounds": 1})["game"]
    view = anne.move(anne.get(f"/games/{game}"), {"type": "bid", "quantity": 15, "face": 1})
    end = jack.get(f"/games/{game}", after=view["version"])
    assert (end["status"], end["last_reveal"]["caller"]) == ("finished", 2)
    bid, call = (
        datetime.fromisoformat(e["at"]) for e in anne.get(f"/games/{game}/record")["log"][1:]
    )
    assert call - bid >= timedelta(seconds=3)
