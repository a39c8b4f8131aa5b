"""The game theorist. docs/captain.md explains the method."""

import random

from games.bots.captain.policy import strategy
from games.bots.position import Choice, Position, move_by
from games.engine import MoveDict, View


def play(view: View, rng: random.Random | None = None) -> MoveDict:
    return move_by(_decide, view, rng)


def _decide(position: Position, legal: list[Choice], rng: random.Random) -> Choice:
    (shares,) = strategy(position, legal, [position.hand])
    return rng.choices(legal, shares.tolist())[0]
