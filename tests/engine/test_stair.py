import pytest

from games.engine import PRESETS
from games.engine.counting import why_counted
from tests.engine.tabletop import game, refusal


def sixes(hand):
    return game(f"{hand} 55", "snyd").bid(1, 6).call_liar().reveal.count


@pytest.mark.parametrize(("hand", "count"), [("1", 2), ("21", 3), ("312", 4), ("4231", 5)])
def test_a_stair_in_any_order_counts_one_more_than_its_dice(hand, count):
    assert sixes(hand) == count


@pytest.mark.parametrize(("hand", "count"), [("234", 0), ("1236", 2), ("1123", 2), ("13", 1)])
def test_anything_else_counts_die_by_die(hand, count):
    assert sixes(hand) == count


def test_a_stair_counts_for_ones_too():
    assert game("12 55", "snyd").bid(1, 1).call_liar().reveal.count == 3


def test_an_empty_hand_is_no_stair():
    assert game("55 - 55", "snyd").bid(1, 6).call_liar().reveal.count == 0


def test_without_the_setting_a_run_is_just_dice():
    assert game("123 55", "classic").bid(1, 6).call_liar().reveal.count == 1


def test_bids_run_one_higher_for_each_player_with_dice():
    table = game("12 - 1", "snyd")
    assert not table.bid(5, 6).call_liar().reveal.caller_was_right
    assert "at most five" in refusal(table.bid, 6, 6)


def test_a_reveal_marks_the_whole_stair():
    assert why_counted(PRESETS["snyd"].rules, (2, 1), 6, wild=True) == ["stair", "stair"]
