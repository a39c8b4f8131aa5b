"""A sound player: knows the exact odds, takes earlier bids as evidence, and sometimes bluffs."""

import random

from games.bots.odds import Spread, at_least, exactly, hidden_spread, total
from games.bots.position import Choice, Position, move_by
from games.engine import Bid, MoveDict, View
from games.engine.counting import count_hand

TRUST = 2.0  # Each die of a face makes a player this much likelier to be the one who names it.
BLUFFS = 0.25  # How often it raises as if one more of its dice showed some face.
NERVE = 0.1  # A raise is not always called, so it is worth more than its chance of being true.
WHIM = 0.03  # Raises this close in worth are picked among at random.


def play(view: View, rng: random.Random | None = None) -> MoveDict:
    return move_by(_decide, view, rng)


def _decide(position: Position, legal: list[Choice], rng: random.Random) -> Choice:
    faces = range(1, position.rules.faces + 1)
    spreads = {face: _read_table(position, face) for face in faces}
    pretended = rng.choice(faces) if rng.random() < BLUFFS else None

    def worth(choice: Choice) -> float:
        if isinstance(choice, Bid):
            needed = choice.quantity - (choice.face == pretended)
            if not at_least(spreads[choice.face], choice.quantity):
                return -1.0
            return at_least(spreads[choice.face], needed) * (1 + NERVE) + rng.uniform(0, WHIM)
        quantity, face = position.bids[-1].bid
        if choice == "exact":
            return exactly(spreads[face], quantity)
        return 1 - at_least(spreads[face], quantity)

    return max(legal, key=worth)


def _read_table(position: Position, face: int) -> Spread:
    """How many dice count as `face`, given that people tend to bid what they hold."""
    wild = position.wild(face)
    held = count_hand(position.rules, position.hand, face, wild=wild)
    cups = (_read_cup(position, seat, face, wild) for seat in position.others)
    return (0.0,) * held + total(cups)


def _read_cup(position: Position, seat: int, face: int, wild: bool) -> Spread:
    counts = hidden_spread(position.rules, (position.dice[seat],), face, wild)
    named = [made.bid.face for made in position.bids if made.seat == seat]
    if not named:
        return counts
    # Whoever names many faces says less about each.
    trust = TRUST ** (named.count(face) / len(named) if face in named else -0.25)
    weights = [p * trust**count for count, p in enumerate(counts)]
    return tuple(weight / sum(weights) for weight in weights)
