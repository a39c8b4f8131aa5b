"""What one player could see and choose, and the plain odds from there."""

from typing import Final, Literal, NamedTuple

from games.bots.odds import Spread, at_least, exactly, spread
from games.bots.position import Choice, Position
from games.engine import Bid, State
from games.engine.counting import count_hand

PASS: Final = "pass"  # Out of turn nobody need call, so letting the bid pass is a choice too.

Action = Choice | Literal["pass"]


class Option(NamedTuple):
    """An appraisal's figures, for any choice. A pass is never right, so its chances are 0."""

    choice: Action
    plain: float
    read: float
    worth: float


def position_of(state: State, seat: int) -> Position:
    """Only what `seat` could see."""
    hand = tuple(sorted(state.hands[seat]))
    return Position(state.rules, state.dice, seat, hand, state.bids, state.palifico, state.marks)


def held(position: Position, face: int) -> int:
    return count_hand(position.rules, position.hand, face, wild=position.wild(face))


def plain_chance(position: Position, choice: Choice) -> float:
    """An appraisal's `plain`, without the cost of the rest."""
    bid = bid_at_issue(position, choice)
    return chance_of(choice, bid, spread(position, bid.face))


def bid_at_issue(position: Position, choice: Choice) -> Bid:
    """The bid that `choice` makes, or calls."""
    return choice if isinstance(choice, Bid) else position.bids[-1].bid


def chance_of(choice: Choice, bid: Bid, counts: Spread) -> float:
    """That it is right, given the chance of each count of its bid's face."""
    if choice == "exact":
        return exactly(counts, bid.quantity)
    truth = at_least(counts, bid.quantity)
    return 1 - truth if choice == "liar" else truth
