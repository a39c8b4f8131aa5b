"""A sound player: knows the exact odds, takes earlier bids as evidence, and sometimes bluffs."""

import random
from collections.abc import Mapping

from games.bots.odds import Spread, at_least, exactly, hidden_spread, total
from games.bots.position import Choice, Position, interruption_by, move_by
from games.bots.stakes import best_interruption
from games.engine import Bid, MoveDict, View
from games.engine.counting import count_hand
from games.engine.entries import CallKind

BLUFFS = 0.35  # How often it bids as though it held one more of some face.
PLAUSIBLE = 0.6  # Bluffs less likely than this to be true are made less often.
RAISE_BONUS = (
    1.1  # A raise is not always called, so it is worth more than its chance of being true.
)
RAISE_JITTER = 0.02  # Raises this close in worth are picked among at random.
RECKLESSNESS = 0.05  # How readily it expects others to make a bid that has no chance.


def play(view: View, rng: random.Random | None = None) -> MoveDict:
    return move_by(_decide, view, rng)


def interrupt(view: View, rng: random.Random | None = None) -> MoveDict | None:
    return interruption_by(_decide_off_turn, view, rng)


def _decide(position: Position, legal: list[Choice], rng: random.Random) -> Choice:
    faces = range(1, position.rules.faces + 1)
    spreads = {face: read_table(position, face) for face in faces}
    return best_choice(position, legal, spreads, rng, bluffs=BLUFFS)


def best_choice(
    position: Position,
    legal: list[Choice],
    spreads: Mapping[int, Spread],
    rng: random.Random,
    *,
    bluffs: float,
) -> Choice:
    """The likeliest to be right, given the chance of each count of each face, or else a bluff."""
    pretended = rng.choice(list(spreads)) if rng.random() < bluffs else None
    caution = rng.uniform(0, PLAUSIBLE)

    def worth(choice: Choice) -> float:
        quantity, face = choice if isinstance(choice, Bid) else position.bids[-1].bid
        chance = at_least(spreads[face], quantity)
        if choice == "liar":
            return 1 - chance
        if choice == "exact":
            return exactly(spreads[face], quantity)
        if face == pretended and chance > caution:
            return at_least(spreads[face], quantity - 1) * (RAISE_BONUS + RAISE_JITTER)
        return chance * (RAISE_BONUS + rng.uniform(0, RAISE_JITTER))

    return max(legal, key=worth)


def _decide_off_turn(
    position: Position, calls: list[CallKind], rng: random.Random
) -> CallKind | None:
    return best_interruption(position, calls, read_table(position, position.bids[-1].bid.face))


def read_table(position: Position, face: int) -> Spread:
    """How many dice on the whole table count as `face`, going by the bids so far."""
    wild = position.wild(face)
    held = count_hand(position.rules, position.hand, face, wild=wild)
    cups = (_read_cup(position, seat, face, wild) for seat in position.others)
    return (0.0,) * held + total(cups)


def _read_cup(position: Position, seat: int, face: int, wild: bool) -> Spread:
    """Bayes' rule, supposing that people prefer bids that look true from where they sit."""
    counts = hidden_spread(position.rules, (position.dice[seat],), face, wild)
    claims = [m.bid.quantity for m in position.bids if m.seat == seat and m.bid.face == face]
    if not claims:
        return counts
    cups = sorted(dice for other, dice in enumerate(position.dice) if dice and other != seat)
    unseen = hidden_spread(position.rules, tuple(cups), face, wild)
    weights = [
        prior * (RECKLESSNESS + at_least(unseen, max(0, claims[-1] - count)) ** 2)
        for count, prior in enumerate(counts)
    ]
    return tuple(weight / sum(weights) for weight in weights)
