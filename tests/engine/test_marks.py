import pytest

from games.engine import view
from games.engine.readings import buyers, rounds_left
from tests.engine.playouts import table_of
from tests.engine.tabletop import game

HANDS = "22 33 44"


def after(losers, rounds):
    """Each of them in turn loses a round."""
    table = game(HANDS, "taenkeboks", dice=2, rounds=rounds, liar_by="anyone")
    for loser in losers:
        table = table if table.hands else table.roll(HANDS)
        if table.turn == loser:
            table = table.bid(1, 6).call_liar()
        else:
            table = table.bid(1, 2).call_liar(loser)
    return table


def test_the_loser_takes_a_mark_and_keeps_every_die():
    table = after([0, 2], rounds=5)
    assert (table.marks, table.dice, table.rounds_left) == ((1, 0, 1), (2, 2, 2), 3)
    assert (table.reveal.changes, table.reveal.loser, table.turn) == ((0, 0, 0), 2, 2)
    assert table.places == (None, None, None)
    assert table.buyers == []


@pytest.mark.parametrize(
    ("losers", "places", "buying"),
    [
        ([0, 0, 1], (3, 2, 1), [0]),
        ([1], (1, 3, 1), [1]),
        ([0, 2], (2, 1, 2), [0, 2]),
        ([0, 1, 2], (1, 1, 1), []),
    ],
)
def test_after_the_last_round_the_fewest_marks_win_and_the_most_buy(losers, places, buying):
    end = after(losers, rounds=len(losers))
    assert (end.over, end.places, end.buyers, end.liar) == (True, places, buying, None)
    assert buyers(view(table_of(end.state), None)) == buying


def test_a_leaver_comes_last_and_their_marks_still_count_as_rounds():
    table = after([2, 2], rounds=3).roll(HANDS).leave(2)
    assert table.rounds_left == rounds_left(view(table_of(table.state), None)) == 1
    end = table.roll("22 33 -").bid(1, 6).call_liar()
    assert (end.marks, end.places, end.buyers) == ((1, 0, 2), (2, 1, 3), [0])


def test_whoever_is_left_alone_wins_and_buys_nothing():
    end = after([0], rounds=5).leave(1).leave(2)
    assert (end.places, end.buyers) == ((1, 3, 2), [])


def test_only_a_game_for_marks_shows_any():
    seen = view(table_of(game(HANDS, rounds=3).state), None)
    assert rounds_left(seen) is None
    assert not any("marks" in seat for seat in seen["seats"])
