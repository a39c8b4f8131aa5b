"""The busiest work takes a fixed number of queries, however much the site holds."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.refusals import Conflict
from games.actions import chat, clock, liveness
from games.consumers.messages import run_action
from games.models import Game, Pool, Rating
from tests.training.ladder.climbing import beat

QUERIES = {
    "/": 13,
    "/history/": 6,
    "/players/anne/": 16,
    "/ladder/": 7,
    "/leaderboard/": 5,
    "/games/{game}/": 9,
    "/games/{game}/honours/": 5,
    "/lobbies/{code}/portrait/": 7,
    "/admin/": 13,
    "/admin/accounts/user/": 6,
    "/admin/games/game/": 7,
    "/admin/games/lobby/": 5,
    "/admin/games/report/": 6,
    "/admin/games/ruleset/": 6,
    "/admin/ladder/climber/": 5,
    "/admin/ladder/duel/": 5,
}


def count_queries(work, *arguments):
    with CaptureQueriesContext(connection) as queries:
        work(*arguments)
    return len(queries)


def test_pages(client_of, person, gather, sit_down, frozen):
    anne = client_of(person("anne", is_staff=True, is_superuser=True))

    def add_games_with(*names):
        ended = sit_down("anne", *names, dice=1).play_out()
        beat(person("anne"), len(names))
        for name in names:
            Rating.objects.create(user=person(name), pool=Pool.DUEL, games=20)
            chat.report_name(person("anne"), person(name))
            sit_down(name, bots=["bosun"])
            gather(f"{name}s mate", bots=["bosun"])
        return ended

    def visit(address):
        assert anne.get(address).status_code == 200

    for names in (["jack"], ["mary", "ned", "will"]):
        ended, counts = add_games_with(*names), {}
        values = {"game": ended.id, "code": ended.lobby.code}
        for page in QUERIES:
            visit(page.format(**values))  # A first visit may write, as when it notes the day.
            counts[page] = count_queries(visit, page.format(**values))
        assert counts == QUERIES


@pytest.mark.parametrize("players", [2, 8])
def test_a_move_is_one_write_and_at_most_one_read(transactional_db, sit_down, players):
    game = sit_down(*(f"sailor {number}" for number in range(players)))
    lobby_id = game.lobby.pk
    writes = 1 if connection.vendor == "postgresql" else 2  # SQLite's log takes its own.
    bid = {"type": "bid", "face": 5}
    for move, reads in (
        (bid | {"quantity": 2}, 1),
        (bid | {"quantity": 3}, 0),
        ({"type": "liar"}, 1),
    ):
        table = game.table
        message, mover = (
            move | {"game": game.id, "version": table.version},
            game.user_id(table.turn),
        )
        assert count_queries(run_action, message, lobby_id, mover) == reads + writes
    assert game.table.phase == "reveal"


def test_a_bid_on_a_remembered_table_loses_to_a_change_made_elsewhere(
    transactional_db, sit_down, frozen
):
    game = sit_down("anne", "jack").bid(2, 5)
    seen = game.table
    log = game.meet_deadline().log
    bid = {"type": "bid", "quantity": 9, "face": 6, "game": game.id, "version": seen.version}
    with pytest.raises(Conflict, match="Your time ran out"):
        run_action(bid, game.lobby.pk, game.user_id(seen.turn))
    assert game.log == log
    game.assert_log_gives_state()


def test_the_sweep_pays_only_for_overdue_games(sit_down, frozen):
    liveness.stamp_web(None)
    clock.sweep()
    assert count_queries(clock.sweep) == 4

    games = [sit_down(f"host {number}", f"guest {number}") for number in range(4)]
    assert count_queries(clock.sweep) == 4

    overdue = [game.id for game in games[:2]]
    Game.objects.filter(pk__in=overdue).update(deadline=timezone.now() - timedelta(seconds=1))
    assert count_queries(clock.sweep) == 4 + 4 * len(overdue)
    assert [len(game.table.state.bids) for game in games] == [1, 1, 0, 0]
