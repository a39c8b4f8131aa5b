"""The Captain's mix at each of its turns. Each is solved from what the one before left it with.

A bot has no memory, so a plan depends on the round's bids alone. Earlier ones are worked out
again if they are not in the cache, and come out the same.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import OPENING, Duel, duel_of
from games.bots.captain.duels.moves import Moves, listed, moves_over
from games.bots.captain.duels.ordinary import RECKLESSNESS, plain_mix, reader_mix
from games.bots.captain.duels.solver import Beliefs, Solution, solve
from games.bots.captain.duels.tree import START, Rows, Turn, grow
from games.bots.position import Choice, Position
from games.engine.entries import Hand

PLAIN, READER = 0.25, 0.2  # How often it expects each kind of ordinary player, and not a hunter.
SIZE = 200  # Of a search, in moves.
ITERATIONS = 24
MEMORY = 4  # Plans that are made one from another, before it starts afresh from the bids.
RARE = 0.03  # Moves with less than this part of the likeliest move's share are only noise.
SURPRISE = 1e-4
FLOOR, FAITH = 0.02, 0.3

Claims = tuple[int, ...]  # The opening, and then each bid.


class Plan(NamedTuple):
    moves: Moves
    mix: Array  # [move, hand]
    promises: dict[int, Array]  # What the hunter's hands are worth after each raise.
    beliefs: Beliefs  # Before the move.


def strategy(position: Position, legal: list[Choice], hands: Sequence[Hand]) -> Array:
    """[hand, legal move]."""
    assert position.seat is not None
    (other,) = position.others
    duel = duel_of(position.rules, (position.dice[position.seat], position.dice[other]))
    claims = [OPENING]
    for made in position.bids:
        claims.append(duel.claim(claims[-1], made.bid))
    plan = plan_after(duel, tuple(claims))
    columns = [
        legal.index(duel.calls[kind] if kind < len(duel.calls) else duel.bid(claim))
        for kind, claim in zip(*plan.moves, strict=True)
    ]
    mix = np.zeros((len(hands), len(legal)))
    mix[:, columns] = plan.mix[:, [duel.cups[0].numbers[hand] for hand in hands]].T
    return mix


@lru_cache(maxsize=1024)
def plan_after(duel: Duel, claims: Claims) -> Plan:
    standing, beliefs = claims[-1], _beliefs(duel, claims)
    moves = moves_over(duel, standing, now=True)
    solution = _solve(duel, 0, standing, beliefs)
    raises = moves.claims[len(duel.calls) if standing else 0 :]
    return Plan(
        moves,
        _without_noise(solution.mix, duel.by_hand[0][standing] if standing else None),
        dict(zip(raises, solution.worth, strict=True)),
        beliefs._replace(hunter=solution.hunter),
    )


def _solve(duel: Duel, first: int, standing: int, beliefs: Beliefs) -> Solution:
    return solve(duel, grow(duel, first, standing, SIZE), beliefs, ITERATIONS)


def _beliefs(duel: Duel, claims: Claims) -> Beliefs:
    if len(claims) == 1:
        return _at_the_roll(duel)
    if len(claims) == 2:
        beliefs = _before_their_opening(duel)
    elif (len(claims) - 1) // 2 % MEMORY:
        beliefs = _after_own_bid(duel, plan_after(duel, claims[:-2]), claims[-2])
    else:
        beliefs = _at_face_value(duel, claims[:-1])
    return _after_their_bid(duel, beliefs, *claims[-2:])


def _at_the_roll(duel: Duel) -> Beliefs:
    own, theirs = (cup.prior for cup in duel.cups)
    return Beliefs(own, PLAIN * theirs, READER * theirs, (1 - PLAIN - READER) * theirs)


@lru_cache(maxsize=256)
def _before_their_opening(duel: Duel) -> Beliefs:
    beliefs = _at_the_roll(duel)
    return beliefs._replace(promise=_solve(duel, 1, OPENING, beliefs).worth[0])


def _after_own_bid(duel: Duel, plan: Plan, claim: int) -> Beliefs:
    beliefs = plan.beliefs
    prior = _at_the_roll(duel).hunter
    beliefs = beliefs._replace(hunter=prior * (beliefs.hunter / prior + FLOOR) ** FAITH)
    shares = plan.mix[plan.moves.claims.index(claim)] if claim in plan.promises else None
    # As a stand-in it can inherit a bid that it would never have made.
    if shares is None or not shares.any():
        return beliefs._replace(own=_scaled(beliefs.own * _candour(duel, 0, claim)), promise=None)
    own = _scaled(beliefs.own * (shares + SURPRISE))
    return beliefs._replace(own=own, promise=plan.promises[claim])


def _after_their_bid(duel: Duel, beliefs: Beliefs, standing: int, claim: int) -> Beliefs:
    least = [int(other) for other in duel.least[standing] if duel.exists[other]]
    weighed = [other for other in moves_over(duel, standing, now=True).claims if other != standing]
    moves = listed(duel, standing, [claim, *least, *weighed])
    rows, row = Rows([Turn(0, standing, moves)], [START], [START]), 1 + moves.claims.index(claim)
    return beliefs._replace(
        plain=beliefs.plain * plain_mix(duel, 1, rows)[row],
        reader=beliefs.reader * reader_mix(duel, 1, rows)[row],
        hunter=beliefs.hunter * (_candour(duel, 1, claim) if beliefs.promise is None else 1),
    )


def _at_face_value(duel: Duel, claims: Claims) -> Beliefs:
    """After the Captain's bid, going by the last two of each side."""
    own, *theirs, _ = _at_the_roll(duel)
    for claim in claims[-1:-5:-2]:
        own = own * _candour(duel, 0, claim)
    for claim in claims[-2:-5:-2]:
        theirs = [hands * _candour(duel, 1, claim) for hands in theirs]
    return Beliefs(_scaled(own), *theirs)


def _candour(duel: Duel, side: int, claim: int) -> Array:
    weights: Array = RECKLESSNESS + duel.by_hand[side][claim] ** 2
    return weights


def _scaled(weights: Array) -> Array:
    scaled: Array = weights / weights.sum()
    return scaled


def _without_noise(mix: Array, true: Array | None) -> Array:
    """It never doubts a bid that its hand makes true, and always doubts one that cannot be."""
    if true is not None:
        mix[0, true > 1 - 1e-6] = 1e-30
        mix[1:, true == 0] = 0
    mix *= mix >= RARE * mix.max(0)
    mix /= mix.sum(0)
    return mix
