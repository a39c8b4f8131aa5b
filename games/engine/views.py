"""All that one person may know about a game. Pages, the API and bots get only this."""

from datetime import UTC, datetime
from typing import Any, Literal, NotRequired, TypedDict

from games.engine.aloud import SpokenCall
from games.engine.entries import CallKind, LastMove, MoveDict, Raise
from games.engine.state import Reveal, State
from games.engine.table import Phase, Table

Status = Literal["running", "finished", "aborted"]


class BidView(TypedDict):
    seat: int
    quantity: int
    face: int


class SeatView(TypedDict):
    name: str
    portrait: str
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
    marks: NotRequired[int]  # Only in a game for marks.


class You(TypedDict):
    seat: int
    hand: list[int]
    moves: list[MoveDict]
    interruptions: list[MoveDict]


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


class SpokenCallView(TypedDict):
    bid: BidView
    call: CallKind
    caller: int
    ones_bid: bool
    entered_by: int | None
    confirmers: list[int]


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
    spoken_call: NotRequired[SpokenCallView]  # Only while one waits to be confirmed.
    time_up: NotRequired[bool]  # Only while the round in play is the last, since time is up.
    ended_on_time: NotRequired[bool]  # Only if it did.


def view(table: Table, seat: int | None) -> View:
    """What `seat` may know, or a spectator if it is None.

    It starts from nothing and adds, so a new secret in the table stays secret.
    """
    state, phase = table.state, table.phase
    # A bot's deadline only paces it, so players are shown no countdown.
    deadline = None if table.due == "bot" else table.deadline
    seen: View = {
        "id": table.id,
        "version": table.version,
        "status": "running" if phase != "over" else "finished" if state.over else "aborted",
        "phase": phase,
        "turn": None if phase in ("reveal", "over") else state.turn,
        "deadline": timestamp(deadline) if deadline else None,
        "paused": table.paused,
        "rated": bool(table.pool),
        "seal": table.seal,
        "rules": state.rules.as_dict(),
        "seats": [_seat(table, number) for number in range(len(state.dice))],
        "you": None if seat is None else _you(table, seat),
        "round": _round(state, phase),
        "last_move": table.last_move,
        "last_reveal": _reveal(state.reveal) if state.reveal else None,
        "liar": state.liar,
    }
    if table.spoken_call:
        seen["spoken_call"] = _spoken_call(table.spoken_call)
    if table.time_up and not table.over:
        seen["time_up"] = True
    if state.ended_on_time:
        seen["ended_on_time"] = True
    return seen


def legal_moves(table: Table, seat: int) -> list[MoveDict]:
    """All that `seat` may do on its turn, apart from leaving. Bids come first, from the lowest."""
    state = table.state
    if table.paused or table.phase in ("reveal", "over"):
        return []
    if not state.hands:
        return [{"type": "roll"}] if seat == state.turn else []
    if state.rules.aloud or seat != state.turn:
        return []
    moves: list[MoveDict] = [
        {"type": "bid", "quantity": quantity, "face": face}
        for quantity, face in state.legal_bids(seat)
    ]
    moves.extend({"type": kind} for kind in state.legal_calls(seat))
    return moves


def interruptions(table: Table, seat: int) -> list[MoveDict]:
    """The calls that `seat` may make now, though it is not its turn."""
    if seat not in table.interrupters:
        return []
    return [{"type": kind} for kind in table.state.legal_calls(seat)]


def timestamp(moment: datetime) -> str:
    """A time as views and records write it."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _you(table: Table, seat: int) -> You:
    hands = table.state.hands
    # Anyone may be looking at a shared phone, so its hands are given only to a peek.
    hand = list(hands[seat]) if hands and not table.controllers[seat].shares_phone else []
    return {
        "seat": seat,
        "hand": hand,
        "moves": legal_moves(table, seat),
        "interruptions": interruptions(table, seat),
    }


def _seat(table: Table, seat: int) -> SeatView:
    state, controller = table.state, table.controllers[seat]
    seen: SeatView = {
        "name": controller.name,
        "portrait": controller.portrait,
        "bot": bool(controller.bot) and controller.user_id is None,
        "guest": controller.guest,
        "program": controller.program,
        "stand_in": bool(controller.bot) and controller.user_id is not None,
        "late": controller.late,
        "ready": seat in table.ready,
        "rating_change": controller.rating_change,
        "dice": state.dice[seat],
        "place": state.places[seat],
        "left": seat in state.left,
    }
    if state.marks:
        seen["marks"] = state.marks[seat]
    return seen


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


def _spoken_call(call: SpokenCall) -> SpokenCallView:
    return {
        "bid": {"seat": call.bidder, "quantity": call.quantity, "face": call.face},
        "call": call.kind,
        "caller": call.caller,
        "ones_bid": call.ones_bid,
        "entered_by": call.entered_by,
        "confirmers": call.confirmers,
    }


def _bids(bids: tuple[Raise, ...]) -> list[BidView]:
    return [{"seat": b.seat, "quantity": b.bid.quantity, "face": b.bid.face} for b in bids]
