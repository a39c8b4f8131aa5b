"""The controls of the player on turn, made from their legal moves and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import MoveDict, View
from games.rendering.table.fragments import fragment

# A phone shows the least quantity and six more: this many below the likeliest count, and on up.
BELOW_LIKELY = 4


class Face(NamedTuple):
    value: int
    least: int | None  # None if it cannot be bid now.
    usual: int  # Where the quantities that people really bid begin.


def picker(view: View, moves: Sequence[MoveDict]) -> SafeString:
    bids = [(move["quantity"], move["face"]) for move in moves if move["type"] == "bid"]
    calls = tuple([move["type"] for move in moves[len(bids) :]])
    if not bids:
        return fragment("picker", calls=calls)
    least = {face: quantity for quantity, face in reversed(bids)}
    faces = range(1, view["rules"]["faces"] + 1)
    return fragment(
        "picker",
        faces=tuple([Face(face, least.get(face), _usual(view, face)) for face in faces]),
        quantities=range(min(least.values()), max(bids)[0] + 1),
        quantity=bids[0][0],
        face=bids[0][1],
        calls=calls,
    )


def _usual(view: View, face: int) -> int:
    rules, current = view["rules"], view["round"]
    wild = face != 1 and rules["wild_ones"] != "never" and not (current and current["palifico"])
    dice = sum([seat["dice"] for seat in view["seats"]])
    likely: int = round(dice * (2 if wild else 1) / rules["faces"])
    return max(1, likely - BELOW_LIKELY)
