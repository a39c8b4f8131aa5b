"""A view, read into the terms that bots think in."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from games.engine import Bid, MoveDict, Raise, Rules, View
from games.engine.counting import ones_are_wild
from games.engine.entries import CallKind
from games.engine.readings import rules_of

Choice = Bid | CallKind


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    dice: tuple[int, ...]  # By seat.
    seat: int | None  # None for anyone who holds no hand.
    hand: tuple[int, ...]
    bids: tuple[Raise, ...]
    palifico: bool
    marks: tuple[int, ...] = ()  # By seat. Empty unless the game is for marks.

    @classmethod
    def of(cls, view: View) -> "Position":
        you, now = view["you"], view["round"]
        bids = now["bids"] if now else []
        return cls(
            rules=rules_of(view),
            dice=tuple(seat["dice"] for seat in view["seats"]),
            seat=you["seat"] if you and you["hand"] else None,
            hand=tuple(sorted(you["hand"])) if you else (),
            bids=tuple(Raise(b["seat"], Bid(b["quantity"], b["face"])) for b in bids),
            palifico=bool(now and now["palifico"]),
            marks=tuple(seat["marks"] for seat in view["seats"] if "marks" in seat),
        )

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    @property
    def others(self) -> list[int]:
        """The seats whose dice are hidden."""
        return [seat for seat, dice in enumerate(self.dice) if dice and seat != self.seat]

    def wild(self, face: int) -> bool:
        """Whether ones would be wild if a bid on `face` were called."""
        faces = [face, *(made.bid.face for made in self.bids)]
        return ones_are_wild(self.rules, faces, palifico=self.palifico)


Decide = Callable[[Position, list[Choice], random.Random], Choice]
DecideOffTurn = Callable[[Position, list[CallKind], random.Random], CallKind | None]


def move_by(decide: Decide, view: View, rng: random.Random | None) -> MoveDict:
    """The legal move that `decide` picks. It is not asked when there is only one."""
    moves = view["you"]["moves"] if view["you"] else []
    if not moves:
        raise ValueError("This view has no move to make: it is not this player's turn.")
    if len(moves) == 1:
        return moves[0]
    legal = {_choice(move): move for move in moves}
    return legal[decide(Position.of(view), list(legal), rng or random.Random())]


def interruption_by(
    decide: DecideOffTurn, view: View, rng: random.Random | None
) -> MoveDict | None:
    """The call out of turn that `decide` picks, if any. It is not asked when there is none."""
    # A site that runs 0.1.0 sends no such key.
    offered = view["you"].get("interruptions") if view["you"] else None
    if not offered:
        return None
    calls = {_call(move): move for move in offered}
    kind = decide(Position.of(view), list(calls), rng or random.Random())
    return calls[kind] if kind else None


def _choice(move: MoveDict) -> Choice:
    return Bid(move["quantity"], move["face"]) if move["type"] == "bid" else _call(move)


def _call(move: MoveDict) -> CallKind:
    return "exact" if move["type"] == "exact" else "liar"
