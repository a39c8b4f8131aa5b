"""The busiest work takes a fixed number of queries, however much the site holds."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.actions import chat, clock, liveness
from games.live.commands import carry_out
from games.models import Game, Pool, Rating

QUERIES = {
    "/": 8,
    "/history/": 5,
    "/players/anne/": 11,
    "/leaderboard/": 4,
    "/games/{game}/": 6,
    "/admin/accounts/user/": 5,
    "/admin/games/game/": 6,
    "/admin/games/lobby/": 4,
    "/admin/games/report/": 5,
    "/admin/games/ruleset/": 5,
}


def count_queries(work, *arguments):
    with CaptureQueriesContext(connection) as queries:
        work(*arguments)
    return len(queries)


def test_pages(client_of, person, gather, sit_down, frozen):
    anne = client_of(person("anne", is_staff=True, is_superuser=True))

    def add_games_with(*names):
        ended = sit_down("anne", *names, dice=1).play_out()
        for name in names:
            Rating.objects.create(user=person(name), pool=Pool.DUEL, games=20)
            chat.report_name(person("anne"), person(name))
            sit_down(name, bots=["bosun"])
            gather(f"{name}s mate", bots=["bosun"])
        return ended

    def visit(address):
        assert anne.get(address).status_code == 200

    for names in (["jack"], ["mary", "ned", "will"]):
        game, counts = add_games_with(*names).id, {}
        for page in QUERIES:
            visit(page.format(game=game))  # A first visit may write, as when it notes the day.
            counts[page] = count_queries(visit, page.format(game=game))
        assert counts == QUERIES


@pytest.mark.parametrize("players", [2, 8])
def test_a_move_is_one_read_and_one_write(sit_down, players):
    game = sit_down(*(f"sailor {number}" for number in range(players)))
    writes = 1 if connection.vendor == "postgresql" else 2  # SQLite's log takes its own.
    for move in ({"type": "bid", "quantity": 2, "face": 5}, {"type": "liar"}):
        table = game.table
        message = move | {"game": game.id, "version": table.version}
        assert count_queries(carry_out, message, game.lobby, game.user_id(table.turn)) == 1 + writes
    assert game.table.phase == "reveal"


def test_the_sweep_pays_only_for_overdue_games(sit_down, frozen):
    liveness.stamp_web(None)
    clock.sweep()
    assert count_queries(clock.sweep) == 3

    games = [sit_down(f"host {number}", f"guest {number}") for number in range(4)]
    assert count_queries(clock.sweep) == 3

    overdue = [game.id for game in games[:2]]
    Game.objects.filter(pk__in=overdue).update(deadline=timezone.now() - timedelta(seconds=1))
    assert count_queries(clock.sweep) == 3 + 4 * len(overdue)
    assert [len(game.table.state.bids) for game in games] == [1, 1, 0, 0]
