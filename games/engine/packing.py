"""A state or a table as plain values, for the database and for other processes."""

from dataclasses import fields
from datetime import datetime
from operator import attrgetter
from typing import Any

from games.engine.aloud import SpokenCall
from games.engine.bids import Bid
from games.engine.entries import Raise
from games.engine.rules import Rules
from games.engine.state import Reveal, State
from games.engine.table import BotName, Controller, Table

# The fields of a table that are plain values already. The seed and the log are never packed.
PLAIN = (
    *("id", "version", "phase", "seal", "last_move", "lobby_id", "kind", "pool", "shake"),
    *("turn_seconds", "due", "paused", "seconds_left", "waits_for_host", "skipping", "time_up"),
)
_controller_values = attrgetter(*(field.name for field in fields(Controller)))


def pack(state: State) -> dict[str, Any]:
    """Everything but the rules, which never change and are stored beside it."""
    reveal = state.reveal
    seldom = {"marks": list(state.marks), "ended_on_time": state.ended_on_time}
    return {
        "dice": list(state.dice),
        "places": list(state.places),
        "turn": state.turn,
        "round": state.round,
        "hands": list(map(list, state.hands)),
        "bids": _pack_bids(state.bids),
        "palifico": state.palifico,
        "had_palifico": list(state.had_palifico),
        "regains": list(state.regains),
        "left": list(state.left),
        "reveal": reveal
        and {
            "round": reveal.round,
            "hands": list(map(list, reveal.hands)),
            "bids": _pack_bids(reveal.bids),
            "call": reveal.call,
            "caller": reveal.caller,
            "count": reveal.count,
            "wild": reveal.wild,
            "palifico": reveal.palifico,
            "changes": list(reveal.changes),
        },
    } | {key: value for key, value in seldom.items() if value}


def unpack(rules: Rules, packed: dict[str, Any]) -> State:
    values = _frozen(packed)
    values["reveal"] = packed["reveal"] and Reveal(**_frozen(packed["reveal"]))
    return State(rules, **values)


def pack_table(table: Table) -> dict[str, Any]:
    """Enough to build any seat's view, so it holds every hand."""
    return {name: getattr(table, name) for name in PLAIN} | {
        "rules": table.state.rules.as_dict(),
        "state": pack(table.state),
        "controllers": [_controller_values(controller) for controller in table.controllers],
        "deadline": table.deadline and table.deadline.isoformat(),
        "ready": table.ready,
        "spoken_call": pack_spoken_call(table.spoken_call),
    }


def unpack_table(packed: dict[str, Any]) -> Table:
    return Table(
        unpack(Rules(**packed["rules"]), packed["state"]),
        tuple(_unpack_controller(*values) for values in packed["controllers"]),
        deadline=packed["deadline"] and datetime.fromisoformat(packed["deadline"]),
        ready=tuple(packed["ready"]),
        spoken_call=unpack_spoken_call(packed["spoken_call"]),
        **{name: packed[name] for name in PLAIN},
    )


def pack_spoken_call(call: SpokenCall | None) -> dict[str, Any] | None:
    return call._asdict() if call else None


def unpack_spoken_call(packed: dict[str, Any] | None) -> SpokenCall | None:
    return SpokenCall(**packed) if packed else None


def _unpack_controller(name: str, user_id: int | None, bot: str, *rest: Any) -> Controller:
    return Controller(BotName(name) if bot and user_id is None else name, user_id, bot, *rest)


def _pack_bids(bids: tuple[Raise, ...]) -> list[list[int]]:
    return [[made.seat, *made.bid] for made in bids]


def _frozen(packed: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in packed.items()} | {
        "hands": tuple(map(tuple, packed["hands"])),
        "bids": tuple(Raise(seat, Bid(quantity, face)) for seat, quantity, face in packed["bids"]),
    }
