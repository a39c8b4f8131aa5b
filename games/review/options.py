"""The choices open to one player, and the chance that each would be right."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from games.bots.odds import at_least, exactly, spread
from games.bots.position import Choice, Position
from games.engine import Bid, State
from games.engine.bids import lowest_quantities
from games.engine.counting import count_hand
from games.engine.entries import CallKind
from games.review.passing import PASS, break_even

ROUNDING = 1e-9  # Odds that are exactly on a line must not fall either way on a rounding error.


class Option(NamedTuple):
    choice: Choice | Literal["pass"]
    # That the bid is true, or that the call wins. For a pass, what a call needs to be as good.
    chance: float


def position_of(state: State, seat: int) -> Position:
    """Only what `seat` could see."""
    hand = tuple(sorted(state.hands[seat]))
    return Position(state.rules, state.dice, seat, hand, state.bids, state.palifico, state.marks)


def held(position: Position, face: int) -> int:
    return count_hand(position.rules, position.hand, face, wild=position.wild(face))


def truth(position: Position, bid: Bid) -> float:
    return at_least(spread(position, bid.face), bid.quantity)


def weigh(position: Position, choice: Choice) -> Option:
    if isinstance(choice, Bid):
        return Option(choice, truth(position, choice))
    standing = position.bids[-1].bid
    if choice == "liar":
        return Option(choice, 1 - truth(position, standing))
    return Option(choice, exactly(spread(position, standing.face), standing.quantity))


def contenders(position: Position, bids: Sequence[Bid], calls: Iterable[CallKind]) -> list[Option]:
    """Each call and the lowest bid on each face, likeliest first. No other bid can be likelier."""
    lowest = [Bid(quantity, face) for face, quantity in lowest_quantities(tuple(bids)).items()]
    lowest.sort(key=lambda bid: -held(position, bid.face))
    options = [weigh(position, choice) for choice in (*lowest, *calls)]
    return sorted(options, key=lambda option: -option.chance)


def pays_out_of_turn(position: Position, kind: CallKind) -> bool:
    """Whether the call is better than letting the bid pass. At most one of the two ever is."""
    return weigh(position, kind).chance > break_even(position, kind) + ROUNDING


def instead_of_interrupting(
    position: Position, made: CallKind, calls: Iterable[CallKind]
) -> list[Option]:
    """The other call if that would have paid, and letting the bid pass. The likeliest first."""
    better = [weigh(position, kind) for kind in calls if pays_out_of_turn(position, kind)]
    options = [*better, Option(PASS, break_even(position, made))]
    return sorted(options, key=lambda option: -option.chance)


def rests_on_bluffs(position: Position, kind: CallKind) -> bool:
    """Whether "liar" would not pay out of turn if each bidder of the face held one more of it.

    Against players who read each other's bids, that is near the truth, and plain odds are not.
    """
    quantity, face = standing = position.bids[-1].bid
    if kind != "liar" or truth(position, standing) == 0:
        return False
    bidders = {made.seat for made in position.bids if made.bid.face == face} - {position.seat}
    wary = 1 - truth(position, Bid(quantity - len(bidders), face))
    return wary <= break_even(position, kind) + ROUNDING
