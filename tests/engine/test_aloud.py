import json

import pytest
from hypothesis import given

from games.engine import Bid, Call, Raise, Rules
from games.records.record import read_record
from tests.engine.playouts import any_game_aloud, examples, playout, random_record
from tests.engine.tabletop import game, refusal


def bid(seat, quantity, face):
    return Raise(seat, Bid(quantity, face))


def test_the_setting_is_written_only_where_it_is_on():
    assert "aloud" not in Rules().as_dict()
    assert Rules.from_dict(Rules(aloud=True).as_dict()).aloud


def test_the_order_of_bids_is_left_to_the_players():
    table = game("11 23 45", "dudo", aloud=True).then(bid(2, 5, 1)).then(bid(2, 1, 2))
    assert table.standing == (1, 2)
    assert table.turn == 0


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (bid(0, 1, 7), "The dice show 1 to 6."),
        (bid(0, 0, 2), "A bid is for at least one die and at most four."),
        (bid(0, 1, 1), "Ones are wild and cannot be bid."),
        (bid(1, 1, 2), "Seat 1 has no dice and is out of the game."),
        (Call(1, "liar"), "Seat 1 has no dice and is out of the game."),
        (Call(2, "liar"), "Nobody calls their own bid."),
        (Call(0, "exact"), "These rules have no spot-on call. Call liar."),
    ],
)
def test_all_else_is_checked(move, reason):
    table = game("12 - 45", "classic", bid_ones=False, aloud=True).then(bid(2, 2, 4))
    assert refusal(table.then, move) == reason


def test_in_a_palifico_round_ones_are_not_wild_and_nobody_calls_spot_on():
    table = game("22 33 44", "dudo", aloud=True).then(bid(1, 6, 6)).then(Call(0, "liar"))
    table = table.roll("11 5 15").then(bid(0, 1, 3)).then(bid(2, 2, 5))
    assert "palifico" in refusal(table.then, Call(1, "exact"))
    assert table.then(Call(1, "liar")).reveal.count == 2


def test_a_void_round_keeps_its_opener_whoever_was_logged_as_bidding():
    assert game("12 34 56 11", aloud=True).then(bid(2, 1, 2)).leave(3).turn == 0


@examples(300)
@given(any_game_aloud)
def test_every_game_ends_and_its_record_replays(game):
    *_, (_, end) = playout(*game)
    record = json.loads(json.dumps(random_record(*game)))
    assert end.over
    assert read_record(record).verify() == end
