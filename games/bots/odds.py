"""The exact odds of a bid, from one player's view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import combinations_with_replacement
from math import factorial, prod

from games.bots.position import Position
from games.engine import Bid, Rules, View
from games.engine.counting import count_hand
from games.engine.entries import Hand

Spread = tuple[float, ...]  # The chance of each count, from none upwards.


def chance(view: View, bid: Bid) -> float:
    """That `bid` would be true if it stood now, given only the viewer's own hand."""
    return at_least(spread(Position.of(view), bid.face), bid.quantity)


def chance_exactly(view: View, bid: Bid) -> float:
    """That `bid` would be spot on if it stood now, given only the viewer's own hand."""
    return exactly(spread(Position.of(view), bid.face), bid.quantity)


def spread(position: Position, face: int) -> Spread:
    """How many dice on the whole table count as `face`."""
    rules, wild = position.rules, position.wild(face)
    hidden = tuple(sorted(position.dice[seat] for seat in position.others))
    held = count_hand(rules, position.hand, face, wild=wild)
    return (0.0,) * held + hidden_spread(rules, hidden, face, wild)


def at_least(counts: Spread, quantity: int) -> float:
    return min(1.0, sum(counts[quantity:])) if any(counts[: max(quantity, 0)]) else 1.0


def exactly(counts: Spread, quantity: int) -> float:
    return counts[quantity] if 0 <= quantity < len(counts) else 0.0


@lru_cache(maxsize=4096)
def hidden_spread(rules: Rules, cups: tuple[int, ...], face: int, wild: bool) -> Spread:
    """How many dice count as `face` under cups that hold so many dice each."""
    if len(cups) != 1:
        return total(hidden_spread(rules, (dice,), face, wild) for dice in cups)
    counts = [0.0] * (cups[0] + 1 + rules.stair)
    for hand, likelihood in hands(cups[0], rules.faces):
        counts[count_hand(rules, hand, face, wild=wild)] += likelihood
    return tuple(counts)


def total(spreads: Iterable[Sequence[float]]) -> Spread:
    """The spread of a sum of independent counts."""
    return reduce(_add, spreads, (1.0,))


@lru_cache(maxsize=64)
def hands(dice: int, faces: int) -> tuple[tuple[Hand, float], ...]:
    """Every sorted hand, with the chance of rolling it."""
    return tuple(
        (hand, factorial(dice) / prod(map(factorial, Counter(hand).values())) / faces**dice)
        for hand in combinations_with_replacement(range(1, faces + 1), dice)
    )


def _add(first: Spread, second: Sequence[float]) -> Spread:
    counts = [0.0] * (len(first) + len(second) - 1)
    for here, p in enumerate(first):
        for there, q in enumerate(second):
            counts[here + there] += p * q
    return tuple(counts)
