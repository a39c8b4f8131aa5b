"""The game theorist. docs/captain.md explains the method."""

import random

from games.bots.bosun import read_table
from games.bots.captain.policy import strategy
from games.bots.captain.rivals import rivals_for_marks
from games.bots.position import Choice, Position, interruption_by, move_by
from games.bots.stakes import best_interruption
from games.engine import MoveDict, View
from games.engine.entries import CallKind


def play(view: View, rng: random.Random | None = None) -> MoveDict:
    return move_by(_decide, view, rng)


def interrupt(view: View, rng: random.Random | None = None) -> MoveDict | None:
    return interruption_by(_decide_off_turn, view, rng)


def _decide(position: Position, legal: list[Choice], rng: random.Random) -> Choice:
    (shares,) = strategy(position, legal, [position.hand])
    return rng.choices(legal, shares.tolist())[0]


def _decide_off_turn(
    position: Position, calls: list[CallKind], rng: random.Random
) -> CallKind | None:
    """The network knows only its own turn, so here it goes by the Bosun's odds and the score."""
    counts = read_table(position, position.bids[-1].bid.face)
    rivals = rivals_for_marks(position) if position.marks else None
    return best_interruption(position, calls, counts, rivals)
