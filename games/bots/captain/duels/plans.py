"""The Captain's mix at each of its turns. Each is solved from what the one before left it with.

A bot has no memory, so a plan depends on the round's bids alone. An earlier one that is not in the
cache is worked out again, and comes out the same.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array, Setup
from games.bots.captain.duels import beliefs
from games.bots.captain.duels.duel import OPENING, Duel, duel_of
from games.bots.captain.duels.moves import Moves, moves_over
from games.bots.captain.duels.solver import Beliefs, solve
from games.bots.position import Choice, Position
from games.engine.entries import Hand

CHAIN = 4  # Plans that are made one from another, before it starts afresh. This bounds a move.
SKETCH = 0.6  # The effort that it spends on what the opponent's opening was worth.
RARE = 0.03  # Moves with less than this part of the likeliest move's share are only noise.

Claims = tuple[int, ...]  # `OPENING`, and then each bid.


class Plan(NamedTuple):
    moves: Moves
    mix: Array  # [move, hand]
    promises: dict[int, Array]  # What the hunter's hands are worth after each raise.
    beliefs: Beliefs  # Before the move.


def strategy(position: Position, legal: list[Choice], hands: Sequence[Hand]) -> Array:
    """[hand, legal move]."""
    assert position.seat is not None
    (other,) = position.others
    setup = Setup(position.rules, (position.dice[position.seat], position.dice[other]))
    duel, claims = duel_of(setup), [OPENING]
    for made in position.bids:
        claims.append(duel.claim(claims[-1], made.bid))
    plan = plan_after(setup, tuple(claims))
    columns = [
        legal.index(duel.calls[kind] if kind < len(duel.calls) else duel.bid(claim))
        for kind, claim in zip(*plan.moves, strict=True)
    ]
    mix = np.zeros((len(hands), len(legal)))
    mix[:, columns] = plan.mix[:, [duel.cups[0].numbers[hand] for hand in hands]].T
    return mix


@lru_cache(maxsize=512)
def plan_after(setup: Setup, claims: Claims) -> Plan:
    duel = duel_of(setup)
    standing, believed = claims[-1], _beliefs(duel, claims)
    moves = moves_over(duel, standing, now=True)
    solution = solve(duel, 0, standing, believed)
    mix = solution.mix
    if standing:
        # It never doubts a bid that its hand makes true, and always doubts one that cannot be.
        true = duel.by_hand[0][standing]
        mix[0, true > 1 - 1e-6] = 1e-30
        mix[1:, true == 0] = 0
    mix *= mix >= RARE * mix.max(0)
    raises = [claim for claim in moves.claims if claim != standing]
    promises = dict(zip(raises, solution.worth, strict=True))
    return Plan(moves, mix / mix.sum(0), promises, believed._replace(hunter=solution.hunter))


def forget() -> None:
    """For measuring what a move costs a process that has seen nothing of the round."""
    for cached in (duel_of, plan_after, _before_their_opening):
        cached.cache_clear()


def _beliefs(duel: Duel, claims: Claims) -> Beliefs:
    if len(claims) == 1:
        return beliefs.at_the_roll(duel)
    if len(claims) == 2:
        before = _before_their_opening(duel.setup)
    elif (len(claims) - 1) // 2 % CHAIN:
        before = _after_own_bid(duel, plan_after(duel.setup, claims[:-2]), claims[-2])
    else:
        before = beliefs.at_face_value(duel, own=claims[-2:0:-2][:2], theirs=claims[-3:0:-2][:2])
    before = before._replace(heard=claims[-2:0:-2][::-1])
    return beliefs.after_their_bid(duel, before, *claims[-2:])


@lru_cache(maxsize=256)
def _before_their_opening(setup: Setup) -> Beliefs:
    duel = duel_of(setup)
    before = beliefs.at_the_roll(duel)
    return before._replace(promise=solve(duel, 1, OPENING, before, SKETCH).worth[0])


def _after_own_bid(duel: Duel, plan: Plan, claim: int) -> Beliefs:
    if claim in plan.promises and (shares := plan.mix[plan.moves.claims.index(claim)]).any():
        return beliefs.after_own_bid(duel, plan.beliefs, shares, plan.promises[claim])
    # As a stand-in, or in a review, it can inherit a bid that it would never have made.
    return beliefs.after_own_bid(duel, plan.beliefs, beliefs.readily(duel, 0, claim), None)
