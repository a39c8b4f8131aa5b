"""One position and its answer. It holds its own figures and words, so it outlives its judge."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from games.bots.position import Position
from games.engine import Bid, Raise, Rules
from games.engine.reasons import Reason
from games.review.options import PASS, Action
from games.review.puzzles.wording import pack_reason, unpack_reason

FULL_SCORE = 100


@dataclass(frozen=True, slots=True)
class Offer:
    """One of a puzzle's choices. Only `choice` and `label` may be shown before the answer."""

    choice: Action
    label: Reason  # As in "Bid three 5s".
    plain: float | None  # That it is right, by the hand alone. A pass is neither right nor wrong.
    read: float | None  # The same, with the bids as evidence.
    worth: float
    score: int
    why: Reason

    @property
    def best(self) -> bool:
        return self.score == FULL_SCORE


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position  # All that the solver's seat could see, and so no hidden dice.
    names: tuple[str, ...]  # By seat.
    offers: tuple[Offer, ...]  # In an order that says nothing of their worth.
    preset: str = ""  # The slug of the preset that has these rules, if any has.
    move: int | None = None  # Of a mistake: its index in the game's log,
    played: int | None = None  # and its index in `offers`.

    @property
    def best(self) -> Offer:
        """The coach's move. Every other offer is clearly worse."""
        return next(offer for offer in self.offers if offer.best)

    @property
    def out_of_turn(self) -> bool:
        return any(offer.choice == PASS for offer in self.offers)

    def as_dict(self) -> dict[str, Any]:
        """Plain values, fit for JSON."""
        position = self.position
        return {
            "rules": position.rules.as_dict(),
            "dice": list(position.dice),
            "seat": position.seat,
            "hand": list(position.hand),
            "bids": [[made.seat, *made.bid] for made in position.bids],
            "palifico": position.palifico,
            "marks": list(position.marks),
            "names": list(self.names),
            "offers": [_pack_offer(offer) for offer in self.offers],
            "preset": self.preset,
            "move": self.move,
            "played": self.played,
        }

    @classmethod
    def from_dict(cls, packed: Mapping[str, Any]) -> Self:
        position = Position(
            Rules.from_dict(packed["rules"]),
            tuple(packed["dice"]),
            packed["seat"],
            tuple(packed["hand"]),
            tuple(Raise(seat, Bid(quantity, face)) for seat, quantity, face in packed["bids"]),
            packed["palifico"],
            tuple(packed["marks"]),
        )
        offers = tuple(map(_unpack_offer, packed["offers"]))
        names = tuple(packed["names"])
        return cls(position, names, offers, packed["preset"], packed["move"], packed["played"])


def _pack_offer(offer: Offer) -> dict[str, Any]:
    return {
        "choice": list(offer.choice) if isinstance(offer.choice, Bid) else offer.choice,
        "label": pack_reason(offer.label),
        "plain": offer.plain,
        "read": offer.read,
        "worth": offer.worth,
        "score": offer.score,
        "why": pack_reason(offer.why),
    }


def _unpack_offer(packed: Mapping[str, Any]) -> Offer:
    choice = packed["choice"]
    return Offer(
        Bid(*choice) if isinstance(choice, list) else choice,
        unpack_reason(packed["label"]),
        packed["plain"],
        packed["read"],
        packed["worth"],
        packed["score"],
        unpack_reason(packed["why"]),
    )
