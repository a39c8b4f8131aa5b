from contextlib import contextmanager, suppress

import msgpack
import pytest
from django.db import connection, transaction

from games import events
from games.actions import refereeing
from games.models import Game


@contextmanager
def receiving(signal, receiver):
    def receive(table, **kwargs):
        receiver(table)

    signal.connect(receive)
    try:
        yield
    finally:
        signal.disconnect(receive)


def test_a_turn_begins_once_for_each_time_that_someone_is_to_move(transactional_db, sit_down):
    turns = []
    with receiving(events.turn_began, lambda table: turns.append((table.turn, table.phase))):
        game = sit_down("anne", "jack", ruleset="snyd", private=True).move("roll").bid(1, 2)
        for paused in (True, False):
            refereeing.set_paused(game.id, game.user_id(0), paused=paused)
        game.move("liar")
        assert turns == [(0, "rolling"), (0, "bidding"), (1, "bidding")]
        game.meet_deadline()
    assert turns[3:] == [(game.table.turn, "rolling")]


@pytest.mark.parametrize("end", [lambda game: game.play_out(), lambda g: refereeing.call_off(g.id)])
def test_an_ending_is_told_inside_its_transaction_and_after_it(transactional_db, sit_down, end):
    game, heard = sit_down("anne", "jack", dice=1), []

    def note(name):
        return lambda table: heard.append((name, connection.in_atomic_block, game.game.running))

    with receiving(events.game_ending, note("ending")), receiving(events.game_ended, note("ended")):
        end(game)
    assert heard == [("ending", True, False), ("ended", False, False)]


def fail(table):
    raise RuntimeError


def test_an_error_inside_the_transaction_undoes_the_ending(transactional_db, sit_down):
    game = sit_down("anne", "jack")
    with receiving(events.game_ending, fail), pytest.raises(RuntimeError):
        refereeing.call_off(game.id)
    assert game.game.running
    assert not game.table.over


def test_an_error_after_the_commit_troubles_no_player(transactional_db, sit_down):
    with receiving(events.game_ended, fail), receiving(events.turn_began, fail):
        game = sit_down("anne", "jack", dice=1).play_out()
    assert game.game.status == Game.Status.FINISHED


def test_nothing_is_told_of_a_change_that_rolls_back(transactional_db, sit_down):
    game, heard = sit_down("anne", "jack"), []
    with receiving(events.turn_began, heard.append), suppress(RuntimeError), transaction.atomic():
        fail(game.bid(1, 2))
    assert heard == []


def test_an_event_is_plain_values_and_holds_no_seed(sit_down):
    game = sit_down("anne", "jack", seed="5eed" * 16).bid(2, 5)
    packed = msgpack.packb(events.lobby_event(game.lobby.pk))
    assert b"anne" in packed
    assert b"5eed5eed" not in packed
    assert game.lobby.seed.encode() not in packed
