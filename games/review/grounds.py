"""Which part of the appraisal put the best choice first.

The simplest account that gives the same choice is the true one: one's own hand if that is enough,
then the bids, and only then what would happen next.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.bots.odds import Spread, hidden_spread
from games.bots.position import Position
from games.bots.reading import read_cup
from games.engine import Bid
from games.review.appraisal import DIGITS, Appraisal

TOLERANCE = 1e-6  # Figures this close are the same.
NOTICEABLE = 0.05  # The least change in a chance that is worth a mention.
TELLING = 0.1  # In dice: the least that a player's bids must add to what they are thought to hold.


class Ground(Enum):
    FORCED = auto()  # No bid is left, and it is the likeliest call.
    LIKELIEST = auto()  # With or without the bids as evidence.
    HELD = auto()  # It is the likeliest bid, helped by a player who has bid its face.
    RISKY_CALL = auto()  # "Liar" would be likelier, but for a player who has bid that face.
    BIDS = auto()  # It is likeliest only with the bids as evidence, in some other way.
    TEMPTS = auto()  # A bid that is called, and is true, more often than the likeliest.
    CORNERS = auto()  # A bid that more often draws a raise that is best called.
    ONWARD = auto()  # A bid that more often draws a raise that is best raised.
    UNCALLED = auto()  # A bid that beats a likelier call, since it may never be tested.
    NOW = auto()  # A call that beats a likelier bid, since a true bid does not end the round.
    STAKES = auto()  # It wins no more often than a likelier choice, but pays better.


class Witness(NamedTuple):
    """A player whose bids on a face are evidence that they hold it."""

    seat: int
    face: int
    times: int
    chance: float  # That they hold any.


def ground_of(position: Position, appraisals: Sequence[Appraisal]) -> Ground:
    best, *others = appraisals
    # Of equally likely choices, this takes the one that is worth most.
    rival = max(others, key=lambda other: round(other.read, DIGITS), default=None)
    if rival and rival.read > best.read + TOLERANCE:
        return _looking_ahead(best, rival)
    if rival and rival.read > best.read - TOLERANCE and best.worth - rival.worth >= NOTICEABLE:
        return _looking_ahead(best, rival)
    if not any(isinstance(each.choice, Bid) for each in appraisals):
        return Ground.FORCED
    likelier = [other.choice for other in others if other.plain > best.plain + TOLERANCE]
    helped = best.read - best.plain >= (TOLERANCE if likelier else NOTICEABLE)
    if helped and isinstance(best.choice, Bid) and witness(position, best.choice.face):
        return Ground.HELD
    if "liar" in likelier and witness(position, position.bids[-1].bid.face):
        return Ground.RISKY_CALL
    return Ground.BIDS if likelier else Ground.LIKELIEST


def _looking_ahead(best: Appraisal, rival: Appraisal) -> Ground:
    if chance_of_winning(best) <= chance_of_winning(rival):
        return Ground.STAKES
    if not best.outlook:
        return Ground.NOW
    if not rival.outlook:
        return Ground.UNCALLED
    gains = {
        Ground.TEMPTS: best.outlook.upheld - rival.outlook.upheld,
        Ground.CORNERS: best.outlook.cornered - rival.outlook.cornered,
        Ground.ONWARD: best.outlook.onward - rival.outlook.onward,
    }
    return max(gains, key=gains.__getitem__)


def chance_of_winning(appraisal: Appraisal) -> float:
    """Its worth, leaving out the stakes."""
    return appraisal.outlook.chance if appraisal.outlook else appraisal.read


def witness(position: Position, face: int) -> Witness | None:
    """Whoever else has shown most of `face` by bidding it."""
    bidders = [made.seat for made in position.bids if made.bid.face == face]
    shown = {}
    for seat in sorted(set(bidders) - {position.seat}):
        plain = hidden_spread(position.rules, (position.dice[seat],), face, position.wild(face))
        shown[seat] = _mean(read_cup(position, seat, face)) - _mean(plain)
    if max(shown.values(), default=0) < TELLING:
        return None
    seat = max(shown, key=shown.__getitem__)
    return Witness(seat, face, bidders.count(seat), 1 - read_cup(position, seat, face)[0])


def _mean(counts: Spread) -> float:
    return sum(count * chance for count, chance in enumerate(counts))
