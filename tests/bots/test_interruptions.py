import random
from dataclasses import replace

import pytest

from games.bots import LEVELS, choose, interrupt
from games.engine import PRESETS, Bid, Raise, Roll, apply, new_game, view
from tests.engine.playouts import table_of

CALZA, CHUI_NIU = PRESETS["calza"].rules, PRESETS["chui-niu"].rules
THINKERS = ["bosun", "captain"]
FOUR_HANDS = ["23456", "23456", "23456", "22334"]


def last_seat_sees(rules, hands, bid, **state):
    """Seat 0 has opened, so seat 1 is on turn."""
    game = replace(new_game(rules, len(hands)), dice=tuple(map(len, hands)), **state)
    game = apply(game, Roll(tuple(tuple(map(int, hand)) for hand in hands)))
    return view(table_of(apply(game, Raise(0, Bid(*bid)))), len(hands) - 1)


def answers(level, seen):
    calls = (interrupt(level, seen, random.Random(seed)) for seed in range(100))
    return {call and call["type"] for call in calls}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "penalty", ["loser_takes_mark", "loser_loses_one", "loser_loses_difference", "others_shed_one"]
)
def test_an_absurd_bid_is_called_and_a_modest_one_let_pass(level, penalty):
    rules = replace(CHUI_NIU, penalty=penalty)
    assert answers(level, last_seat_sees(rules, FOUR_HANDS, (15, 6))) == {"liar"}
    assert answers(level, last_seat_sees(rules, FOUR_HANDS, (5, 2))) == {None}


@pytest.mark.parametrize("level", THINKERS)
def test_a_bid_that_is_only_probably_false_is_left_to_the_player_on_turn(level):
    assert answers(level, last_seat_sees(CHUI_NIU, FOUR_HANDS, (8, 6))) == {None}


def test_the_captain_risks_more_to_mark_the_leader_than_one_who_is_far_behind():
    def calls(quantity, marks):
        return answers("captain", last_seat_sees(CHUI_NIU, FOUR_HANDS, (quantity, 6), marks=marks))

    assert calls(9, marks=(1, 4, 4, 1)) == {"liar"}
    assert calls(9, marks=(2, 2, 2, 2)) == {None}
    assert calls(15, marks=(7, 1, 1, 1)) == {None}


@pytest.mark.parametrize("level", LEVELS)
def test_calza_is_called_for_a_die_but_never_with_a_full_cup(level):
    def calls(dice):
        rules = replace(CALZA, dice=dice)
        return answers(level, last_seat_sees(rules, ["2", "3", "11"], (3, 5)))

    assert "exact" in calls(dice=3)
    assert calls(dice=2) == {None}


@pytest.mark.parametrize("level", THINKERS)
def test_a_full_cup_is_no_bar_to_a_spot_on_that_costs_the_others(level):
    rules = replace(CALZA, dice=2, exact_call="others_lose_one")
    assert answers(level, last_seat_sees(rules, ["2", "3", "55"], (3, 5))) == {"exact"}


@pytest.mark.parametrize("level", LEVELS)
def test_there_is_no_call_where_none_is_offered(level):
    seen = last_seat_sees(CHUI_NIU, FOUR_HANDS, (15, 6))
    released = {key: value for key, value in seen["you"].items() if key != "interruptions"}
    for you in (seen["you"] | {"interruptions": []}, released, None):
        assert interrupt(level, seen | {"you": you}) is None


@pytest.mark.parametrize("level", LEVELS)
def test_choose_answers_only_on_turn(level):
    with pytest.raises(ValueError, match="not this player's turn"):
        choose(level, last_seat_sees(CHUI_NIU, FOUR_HANDS, (15, 6)))
