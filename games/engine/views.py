"""All that one person may know about a game. Pages, the API and bots get only this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from games.engine.entries import CallKind, Raise
from games.engine.state import Reveal, State

Status = Literal["running", "finished", "aborted"]
Phase = Literal["rolling", "bidding", "reveal", "over"]
Mover = Literal["player", "clock", "bot"]


class MoveDict(TypedDict):
    type: str
    quantity: NotRequired[int]
    face: NotRequired[int]


class LastMove(MoveDict):
    seat: int
    by: Mover


class BidView(TypedDict):
    seat: int
    quantity: int
    face: int


class SeatView(TypedDict):
    name: str
    bot: bool
    guest: bool
    program: bool
    stand_in: bool
    late: bool
    ready: bool
    rating_change: int | None
    dice: int
    place: int | None
    left: bool


class You(TypedDict):
    seat: int
    hand: list[int]
    moves: list[MoveDict]


class RoundView(TypedDict):
    number: int
    palifico: bool
    bids: list[BidView]


class RevealView(TypedDict):
    round: int
    hands: list[list[int]]
    bids: list[BidView]
    call: CallKind
    caller: int
    count: int
    right: bool
    wild: bool
    changes: list[int]


class View(TypedDict):
    id: str
    version: int
    status: Status
    phase: Phase
    turn: int | None
    deadline: str | None
    paused: bool
    rated: bool
    seal: str
    rules: dict[str, Any]
    seats: list[SeatView]
    you: You | None
    round: RoundView | None
    last_move: LastMove | None
    last_reveal: RevealView | None
    liar: int | None


@dataclass(frozen=True, slots=True)
class Player:
    """What everyone may know about whoever is in a seat."""

    name: str
    bot: bool = False
    guest: bool = False
    program: bool = False  # Plays through the API.
    stand_in: bool = False  # A bot is playing for this person.
    late: bool = False  # Ran out of time, and has not acted since.
    ready: bool = False  # Has seen enough of the reveal.
    rating_change: int | None = None


@dataclass(frozen=True, slots=True)
class Occasion:
    """The public facts of a game that its rules do not decide."""

    players: Sequence[Player]
    id: str = ""
    version: int = 0
    phase: Phase | None = None  # Follows from the state, unless the table is held.
    deadline: str | None = None
    paused: bool = False
    rated: bool = False
    seal: str = ""
    last_move: LastMove | None = None


def view(state: State, seat: int | None, occasion: Occasion) -> View:
    """What `seat` may know, or a spectator if it is None.

    It starts from nothing and adds, so a new secret in the state stays secret.
    """
    phase = occasion.phase or ("over" if state.over else "bidding" if state.hands else "rolling")
    public: View = {
        "id": occasion.id,
        "version": occasion.version,
        "status": "running" if phase != "over" else "finished" if state.over else "aborted",
        "phase": phase,
        "turn": None if phase in ("reveal", "over") else state.turn,
        "deadline": occasion.deadline,
        "paused": occasion.paused,
        "rated": occasion.rated,
        "seal": occasion.seal,
        "rules": state.rules.as_dict(),
        "seats": [_seat(state, n, player) for n, player in enumerate(occasion.players)],
        "you": None,
        "round": _round(state, phase),
        "last_move": occasion.last_move,
        "last_reveal": _reveal(state.reveal) if state.reveal else None,
        "liar": state.liar,
    }
    return from_seat(public, state, seat)


def from_seat(public: View, state: State, seat: int | None) -> View:
    """A spectator's view, and what only `seat` knows."""
    if seat is None:
        return public
    own = public.copy()
    own["you"] = {
        "seat": seat,
        "hand": list(state.hands[seat]) if state.hands else [],
        "moves": _moves(state) if seat == public["turn"] and not public["paused"] else [],
    }
    return own


def _moves(state: State) -> list[MoveDict]:
    if not state.hands:
        return [{"type": "roll"}]
    moves: list[MoveDict] = [
        {"type": "bid", "quantity": quantity, "face": face} for quantity, face in state.legal_bids()
    ]
    moves.extend({"type": kind} for kind in state.legal_calls())
    return moves


def _seat(state: State, seat: int, player: Player) -> SeatView:
    return {
        "name": player.name,
        "bot": player.bot,
        "guest": player.guest,
        "program": player.program,
        "stand_in": player.stand_in,
        "late": player.late,
        "ready": player.ready,
        "rating_change": player.rating_change,
        "dice": state.dice[seat],
        "place": state.places[seat],
        "left": seat in state.left,
    }


def _round(state: State, phase: Phase) -> RoundView | None:
    if phase == "over":
        return None
    if phase == "reveal" and (shown := state.reveal):
        return {"number": shown.round, "palifico": shown.palifico, "bids": _bids(shown.bids)}
    number = state.round if state.hands else state.round + 1
    return {"number": number, "palifico": state.palifico, "bids": _bids(state.bids)}


def _reveal(reveal: Reveal) -> RevealView:
    return {
        "round": reveal.round,
        "hands": [list(hand) for hand in reveal.hands],
        "bids": _bids(reveal.bids),
        "call": reveal.call,
        "caller": reveal.caller,
        "count": reveal.count,
        "right": reveal.caller_was_right,
        "wild": reveal.wild,
        "changes": list(reveal.changes),
    }


def _bids(bids: tuple[Raise, ...]) -> list[BidView]:
    return [{"seat": b.seat, "quantity": b.bid.quantity, "face": b.bid.face} for b in bids]
