"""A state as JSON values, for the database and for other processes."""

from typing import Any

from games.engine.bids import Bid
from games.engine.entries import Raise
from games.engine.rules import Rules
from games.engine.state import Reveal, State


def pack(state: State) -> dict[str, Any]:
    """Everything but the rules, which never change and are stored beside it."""
    reveal = state.reveal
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
    }


def unpack(rules: Rules, packed: dict[str, Any]) -> State:
    fields = _frozen(packed)
    fields["reveal"] = packed["reveal"] and Reveal(**_frozen(packed["reveal"]))
    return State(rules, **fields)


def _pack_bids(bids: tuple[Raise, ...]) -> list[list[int]]:
    return [[made.seat, *made.bid] for made in bids]


def _frozen(packed: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in packed.items()} | {
        "hands": tuple(map(tuple, packed["hands"])),
        "bids": tuple(Raise(seat, Bid(quantity, face)) for seat, quantity, face in packed["bids"]),
    }
