"""Moments from games between bots, for puzzles to be picked from."""

import random
from collections.abc import Iterator

from games import bots
from games.engine import (
    Controller,
    Move,
    Roll,
    Rules,
    State,
    Table,
    apply,
    new_game,
    read_move,
    view,
)

PLAYER = "bosun"  # It bids as a sound person would, bluffs included, and takes little time.


def positions(rules: Rules, players: int, rng: random.Random) -> Iterator[State]:
    """Without end: each state of one game after another in which there is a bid to answer."""
    while True:
        state = new_game(rules, players)
        while state.turn is not None and len(state.seats_in) == players:
            if not state.hands:
                state = apply(state, _roll(state, rng))
                continue
            if state.bids:
                yield state
            state = apply(state, move_of(PLAYER, state, rng))


def move_of(bot: str, state: State, rng: random.Random) -> Move:
    """In the seat on turn."""
    assert state.turn is not None
    seen = view(Table(state, (Controller(bot),) * len(state.dice)), state.turn)
    return read_move(bots.choose(bot, seen, rng), state.turn)


def _roll(state: State, rng: random.Random) -> Roll:
    faces = range(1, state.rules.faces + 1)
    return Roll(tuple(tuple(rng.choices(faces, k=dice)) for dice in state.dice))
