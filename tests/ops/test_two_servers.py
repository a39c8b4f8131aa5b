"""Two embedded `serve`s on one DATA_DIR, whose log may have errors in it."""

import re

import pytest

from tests.clients import Caller, start
from tests.harness.players import Player
from tests.harness.processes import wait_until
from tests.harness.sites import Site

BID = {"type": "bid", "quantity": 1, "face": 2}


@pytest.fixture(scope="module")
def twins():
    site = Site(BOT_SECONDS=0, REVEAL_SECONDS=0)
    site.add_web()
    with site:
        yield site


def test_a_game_begun_on_one_is_finished_on_the_other(twins):
    token = Caller(twins, "anne").token
    here, there = (Player(web.url, token) for web in twins.webs)
    lobby = here.start("bosun", dice=2)
    assert there.finish(lobby)["status"] == "finished"
    assert here.get(f"/games/{lobby['game']}")["status"] == "finished"


@pytest.mark.parametrize("door", ["api", "socket"])
def test_an_error_is_logged_with_its_game(twins, door):
    anne = Caller(twins, "anne")
    lobby = start(anne, bots=["bosun"])
    game = lobby["game"]
    move = BID | {"version": anne.get(f"/games/{game}")["version"]}
    with anne.socket(lobby["code"]) as socket:
        socket.wait_for(game)
        twins.shell(f"Game.objects.filter(pk={game!r}).update(state={{}})")
        if door == "api":
            assert anne.http.post(f"/games/{game}/moves", json=move).status_code == 500
        else:
            socket.send(move | {"game": game})
            socket.wait_for("Something went wrong")
    wait_until(lambda: re.search(f"ERROR .*{game}.*\nTraceback", twins.web.log), "the log")
