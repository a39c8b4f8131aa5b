import pytest

from tests.engine.tabletop import game

TWO_FOURS = "42 43 56"


@pytest.mark.parametrize(
    ("opener", "after_a_true_bid", "after_a_false_bid"),
    [("loser", 1, 0), ("winner", 0, 1), ("clockwise", 2, 2)],
)
def test_who_opens_after_seat_1_calls_seat_0(opener, after_a_true_bid, after_a_false_bid):
    table = game(TWO_FOURS, opener=opener)
    assert table.bid(2, 4).call_liar().turn == after_a_true_bid
    assert table.bid(3, 4).call_liar().turn == after_a_false_bid


@pytest.mark.parametrize("fours", [2, 3])
@pytest.mark.parametrize("opener", ["loser", "winner", "clockwise"])
def test_whoever_calls_spot_on_opens_right_or_wrong(opener, fours):
    assert game(TWO_FOURS, "spot-on", opener=opener).bid(fours, 4).call_exact().turn == 1


def test_an_opener_with_no_dice_gives_way_to_the_next_seat_clockwise():
    assert game("42 4 - 56").bid(2, 4).call_liar().turn == 3
