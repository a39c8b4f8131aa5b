"""The things that happen in a game, and their form in a record's log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal, NotRequired, TypedDict

from games.engine.bids import Bid
from games.engine.errors import MalformedEntry
from games.engine.reasons import Reason, Verbatim
from games.engine.words import quoted

Hand = tuple[int, ...]
CallKind = Literal["liar", "exact"]
Mover = Literal["player", "clock", "bot", "host"]

MOVE_TYPES: Final = ("bid", "liar", "exact", "leave")


@dataclass(frozen=True, slots=True)
class Roll:
    hands: tuple[Hand, ...]


@dataclass(frozen=True, slots=True)
class Raise:
    """Any bid, the opening one included."""

    seat: int
    bid: Bid


@dataclass(frozen=True, slots=True)
class Call:
    seat: int
    kind: CallKind


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Time:
    """A tournament ends the game between rounds, as it stands. It is no player's move."""


Move = Raise | Call | Leave
Entry = Roll | Move | Time


class MoveDict(TypedDict):
    """A move as a player sends it."""

    type: str
    quantity: NotRequired[int]
    face: NotRequired[int]


class LastMove(MoveDict):
    seat: int
    by: Mover


def entry_as_dict(entry: Entry) -> dict[str, Any]:
    match entry:
        case Roll(hands):
            return {"type": "roll", "hands": [list(hand) for hand in hands]}
        case Raise(seat, bid):
            return {"type": "bid", "seat": seat, "quantity": bid.quantity, "face": bid.face}
        case Call(seat, kind):
            return {"type": kind, "seat": seat}
        case Leave(seat):
            return {"type": "leave", "seat": seat}
        case Time():
            return {"type": "time"}


def read_entry(data: object) -> Entry:
    """An entry of a record's log. Keys that it does not know are passed over."""
    if not isinstance(data, Mapping):
        raise MalformedEntry(
            Verbatim(f"An entry must be an object with a type, not {quoted(data)}.")
        )
    kind = data.get("type")
    if kind == "roll":
        return Roll(_hands(data.get("hands")))
    if kind == "time":
        return Time()
    if kind not in MOVE_TYPES:
        raise MalformedEntry(
            Verbatim(f"The type must be roll, bid, liar, exact, leave or time, not {quoted(kind)}.")
        )
    return read_move(data)


def read_move(data: Mapping[str, Any], seat: int | None = None) -> Move:
    """The move that `seat` makes, or else the seat that `data` names."""
    kind = data.get("type")
    if kind not in MOVE_TYPES:
        raise MalformedEntry(
            Reason(
                # Translators: The five types are the API's own words. Leave them in English.
                "The type must be bid, liar, exact, roll or leave, not %(value)s.",
                value=quoted(kind),
            )
        )
    if seat is None:
        seat = _whole_number(data, "seat")
    if kind == "bid":
        return Raise(seat, Bid(_whole_number(data, "quantity"), _whole_number(data, "face")))
    return Leave(seat) if kind == "leave" else Call(seat, kind)


def _whole_number(data: Mapping[str, Any], key: str) -> int:
    if key not in data:
        raise MalformedEntry(Reason("The %(key)s is missing.", key=key))
    value = data[key]
    if type(value) is not int:
        raise MalformedEntry(
            Reason(
                "The %(key)s must be a whole number, not %(value)s.", key=key, value=quoted(value)
            )
        )
    return value


def _hands(hands: object) -> tuple[Hand, ...]:
    if isinstance(hands, list) and all(
        isinstance(hand, list) and all(type(die) is int for die in hand) for hand in hands
    ):
        return tuple(map(tuple, hands))
    raise MalformedEntry(Verbatim("A roll needs hands: for each seat, a list of whole numbers."))
