"""Habits that a player can notice and punish. Each narrows a bot's choices to those that fit it."""

from collections.abc import Callable

from games.bots.odds import at_least, spread
from games.bots.position import Choice, Position
from games.engine import Bid
from games.engine.counting import count_hand

Worths = dict[Choice, float]
Habit = Callable[[Position, Worths], list[Choice]]


def calls_too_soon(position: Position, legal: Worths) -> list[Choice]:
    return ["liar"] if position.standing and _chance(position) < 0.6 else list(legal)


def calls_only_when_sure(position: Position, legal: Worths) -> list[Choice]:
    return [choice for choice in legal if choice != "liar" or _chance(position) < 0.1]


def follows_the_face(position: Position, legal: Worths) -> list[Choice]:
    standing = position.standing
    return [c for c in legal if not (standing and isinstance(c, Bid)) or c.face == standing.face]


def never_bluffs(position: Position, legal: Worths) -> list[Choice]:
    return [c for c in legal if not isinstance(c, Bid) or _holds(position, c.face)]


def opens_on_a_missing_face(position: Position, legal: Worths) -> list[Choice]:
    if position.standing:
        return list(legal)
    return [c for c in legal if isinstance(c, Bid) and not _holds(position, c.face)]


def _holds(position: Position, face: int) -> bool:
    return count_hand(position.rules, position.hand, face, wild=position.wild(face)) > 0


def _chance(position: Position) -> float:
    quantity, face = position.bids[-1].bid
    return at_least(spread(position, face), quantity)
