"""The baseline: a player who uses nothing but the odds given its own hand.

liars-dice arena bosun benchmarks.bots.plain_odds:play+interrupt
"""

import random
from collections.abc import Mapping

from games.bots.odds import Spread, at_least, spread
from games.bots.position import Position, interruption_by
from games.bots.stakes import best_interruption
from games.engine import MoveDict, View
from games.engine.entries import CallKind


def play(view: View) -> MoveDict:
    """The raise most likely to be true (the lowest, among equals), or a call if the standing bid
    is likelier false than that raise is true."""
    return play_knowing(view, {})


def play_knowing(view: View, known: Mapping[int, Spread]) -> MoveDict:
    """The same, with better odds for some faces."""
    assert view["you"]
    position = Position.of(view)
    spreads = {face: spread(position, face) for face in range(1, position.rules.faces + 1)}
    spreads.update(known)

    def chance(quantity: int, face: int) -> float:
        return round(at_least(spreads[face], quantity), 12)

    raises = [move for move in view["you"]["moves"] if move["type"] == "bid"]
    if not raises:
        return {"type": "liar"} if position.bids else view["you"]["moves"][0]
    best = max(raises, key=lambda move: chance(move["quantity"], move["face"]))
    standing = position.standing
    if standing and 1 - chance(*standing) > chance(best["quantity"], best["face"]):
        return {"type": "liar"}
    return best


def interrupt(view: View) -> MoveDict | None:
    """It weighs the stakes as the Bosun does, but by the odds given its own hand."""

    def decide(position: Position, calls: list[CallKind], rng: random.Random) -> CallKind | None:
        return best_interruption(position, calls, spread(position, position.bids[-1].bid.face))

    return interruption_by(decide, view, None)
