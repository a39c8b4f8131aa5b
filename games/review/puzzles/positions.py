"""Moments from games between bots, for puzzles to be picked from."""

import random
from collections.abc import Iterator

from games import bots
from games.engine import Controller, Roll, Rules, State, Table, apply, new_game, read_move, view

PLAYER = "bosun"  # It bids as a sound person would, bluffs included, and takes little time.


def positions(rules: Rules, players: int, rng: random.Random) -> Iterator[State]:
    """Without end: each state of one game after another in which there is a bid to answer."""
    controllers = (Controller(PLAYER),) * players
    while True:
        state = new_game(rules, players)
        while state.turn is not None and len(state.seats_in) == players:
            if not state.hands:
                state = apply(state, _roll(state, rng))
                continue
            if state.bids:
                yield state
            move = bots.choose(PLAYER, view(Table(state, controllers), state.turn), rng)
            state = apply(state, read_move(move, state.turn))


def _roll(state: State, rng: random.Random) -> Roll:
    faces = range(1, state.rules.faces + 1)
    return Roll(tuple(tuple(rng.choices(faces, k=dice)) for dice in state.dice))
