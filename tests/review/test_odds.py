"""The review's odds against every possible deal, each settled by the engine itself."""

import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games.engine import Bid, Call, Raise, apply
from games.review.decisions import steps_with_decisions
from tests.engine.playouts import any_rules, every_rules, examples, random_record

# Who pays and who opens change no odds, so one ruleset stands for all that differ only in those.
WAYS_OF_COUNTING = list(
    every_rules(
        *("faces", "bid_order", "wild_ones", "bid_ones", "stair", "palifico"),
        **{"dice": 2, "exact_call": "others_lose_one", "liar_by": "anyone", "exact_by": "anyone"},
    )
)


def deals(state, seat):
    faces = range(1, state.rules.faces + 1)
    cups = [
        [hand] if other == seat else product(faces, repeat=len(hand))
        for other, hand in enumerate(state.hands)
    ]
    return [replace(state, hands=hands) for hands in product(*cups)]


def brute_force(state, seat, choice):
    """How often a bid survives a call, or a call wins."""
    if isinstance(choice, Bid):
        state = apply(state, Raise(seat, choice))
    call = Call(state.turn, "liar") if isinstance(choice, Bid) else Call(seat, choice)
    right = [apply(deal, call).reveal.caller_was_right for deal in deals(state, seat)]
    return right.count(not isinstance(choice, Bid)) / len(right)


def small_decisions(record, most_deals):
    for step, decision in steps_with_decisions(record):
        hidden = decision and sum(step.before.dice) - step.before.dice[decision.seat]
        if decision and step.before.rules.faces**hidden <= most_deals:
            yield decision


def test_the_odds_equal_brute_force_under_every_way_of_counting():
    seen = set()
    for number, rules in enumerate(WAYS_OF_COUNTING):
        for decision in small_decisions(random_record(rules, 3, number, leaving=0), 81):
            state, (choice, chance) = decision.step.before, decision.made
            assert chance == pytest.approx(brute_force(state, decision.seat, choice), abs=1e-12)
            seen |= {rules, choice, "palifico" if state.palifico else "plain"}
            seen.add("out of turn" if decision.out_of_turn else "on turn")
    assert seen >= {*WAYS_OF_COUNTING, "liar", "exact", "palifico", "out of turn"}


@examples(60)
@given(any_rules.filter(lambda rules: rules.dice <= 3), st.integers(2, 4), st.integers(0))
def test_no_legal_move_is_likelier_than_the_best_other_choice(rules, players, number):
    record = random_record(replace(rules, rounds=3), players, number % 2**32, leaving=0)
    decisions = [each for each in small_decisions(record, 36) if not each.out_of_turn]
    assume(decisions)
    decision = random.Random(number).choice(decisions)
    state = decision.step.before
    others = {*state.legal_bids(state.turn), *state.legal_calls(state.turn)} - {
        decision.made.choice
    }
    chances = {choice: brute_force(state, state.turn, choice) for choice in others}
    assert decision.made.chance == pytest.approx(
        brute_force(state, state.turn, decision.made.choice)
    )
    assert bool(decision.best_other) == bool(others)
    if others:
        assert decision.best_other.chance == pytest.approx(max(chances.values()))
        assert decision.best_other.chance == pytest.approx(chances[decision.best_other.choice])
