"""Habits that a player can notice and punish.

Each gives the legal choices that fit it. It gives none where the rules leave no way to keep it.
"""

from collections.abc import Callable, Mapping

from games.bots.odds import Spread, at_least, spread
from games.bots.position import Choice, Position
from games.engine import Bid
from games.engine.counting import count_hand

Spreads = Mapping[int, Spread]  # By face: the chance of each count, as the bot believes it.
Habit = Callable[[Position, list[Choice], Spreads], list[Choice]]

HOPELESS = 0.1  # A bot that calls too late calls no bid that its own hand makes likelier than this.


def calls_too_soon(position: Position, legal: list[Choice], spreads: Spreads) -> list[Choice]:
    """On any bid of more than one and more than the average, unless its own hand makes it true."""
    bid = position.standing
    if not bid:
        return legal
    counting = 2 if position.wild(bid.face) and bid.face != 1 else 1
    average = sum(position.dice) * counting / position.rules.faces
    if bid.quantity <= max(1, average, _held(position)[bid.face]):
        return legal
    return [choice for choice in legal if not isinstance(choice, Bid)]


def calls_too_late(position: Position, legal: list[Choice], spreads: Spreads) -> list[Choice]:
    """It would rather raise, so long as some raise could be true."""
    bid = position.standing
    if not bid or at_least(spread(position, bid.face), bid.quantity) <= HOPELESS:
        return legal
    if not any(at_least(spreads[face], quantity) for quantity, face in _bids(legal)):
        return legal
    return [choice for choice in legal if choice != "liar"]


def never_bluffs(position: Position, legal: list[Choice], spreads: Spreads) -> list[Choice]:
    held = _held(position)
    return [choice for choice in legal if not isinstance(choice, Bid) or held[choice.face]]


def opens_on_a_missing_face(
    position: Position, legal: list[Choice], spreads: Spreads
) -> list[Choice]:
    if position.standing:
        return legal
    return [bid for bid in _bids(legal) if bid.face not in position.hand]


def opens_with_all_it_holds(
    position: Position, legal: list[Choice], spreads: Spreads
) -> list[Choice]:
    """On the face that it holds most of."""
    if position.standing:
        return legal
    held = _held(position)
    most = max(held.values())
    return [bid for bid in _bids(legal) if bid.quantity == held[bid.face] == most]


def _bids(legal: list[Choice]) -> list[Bid]:
    return [choice for choice in legal if isinstance(choice, Bid)]


def _held(position: Position) -> dict[int, int]:
    """How many of its own dice count as each face."""
    return {
        face: count_hand(position.rules, position.hand, face, wild=position.wild(face))
        for face in range(1, position.rules.faces + 1)
    }
