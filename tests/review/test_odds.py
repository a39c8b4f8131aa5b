"""The review's odds against every possible deal, each settled by the engine itself."""

from dataclasses import replace
from itertools import product

import pytest

from games.engine import Bid, Call, Raise, apply
from games.records.record import read_record
from games.review.options import plain_chance, position_of
from games.review.ranking import Ranking
from tests.engine.playouts import every_rules, random_record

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


def small_moves(record, most_deals):
    for step in read_record(record).steps():
        if isinstance(step.entry, Raise | Call):
            hidden = sum(step.before.dice) - step.before.dice[step.entry.seat]
            if step.before.rules.faces**hidden <= most_deals:
                yield step.before, step.entry


def test_the_odds_equal_brute_force_under_every_way_of_counting():
    seen = set()
    for number, rules in enumerate(WAYS_OF_COUNTING):
        for state, move in small_moves(random_record(rules, 3, number, leaving=0), 81):
            choice = move.bid if isinstance(move, Raise) else move.kind
            chance = plain_chance(position_of(state, move.seat), choice)
            assert chance == pytest.approx(brute_force(state, move.seat, choice), abs=1e-12)
            kinds = {rules, choice, "palifico" if state.palifico else "plain"}
            kinds.add("on turn" if move.seat == state.turn else "out of turn")
            if kinds - seen:
                assert Ranking(state, move.seat).option(choice).plain == chance
            seen |= kinds
    assert seen >= {*WAYS_OF_COUNTING, "liar", "exact", "palifico", "out of turn"}
