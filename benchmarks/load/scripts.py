"""Whole games, worked out beforehand so that every server is given the same moves and dice."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Call, Raise, Rules, apply, default_move, entry_as_dict, new_game
from games.engine.dice import Shaker

SEATS = 4
RULESET = "pirate"
RULES = Rules(bid_order="face_first", opener="clockwise")
CALL_CHANCE = 0.25
OVER = "over"


class Step(NamedTuple):
    move: dict
    position: tuple[int, int] | str  # What every seat must then be shown: round and bids, or OVER.
    late: bool  # The player sends nothing, and the clock makes the move.


@dataclass(frozen=True)
class Script:
    number: int
    seed: str
    steps: list[Step]
    rolls: list


def write_script(number, late_chance=0.0):
    rng = random.Random(number)
    shaker = Shaker(rng.randbytes(32).hex())
    state, script = new_game(RULES, SEATS), Script(number, shaker.seed, [], [])
    late_seats = set()

    def rolled(state):
        roll = shaker.roll(state)
        script.rolls.append(roll.hands)
        return apply(state, roll)

    state = rolled(state)
    while not state.over:
        # Nobody is late twice running, so nobody forfeits, nor before the clocks have started.
        late = rng.random() < late_chance and state.turn not in late_seats and bool(script.steps)
        late_seats = late_seats | {state.turn} if late else late_seats - {state.turn}
        move = default_move(state) if late else _choose(state, rng)
        state, shaker = apply(state, move), shaker.after(move)
        if not (state.over or state.hands):
            state = rolled(state)
        position = OVER if state.over else (state.round, len(state.bids))
        script.steps.append(Step(entry_as_dict(move), position, late))
    return script


def _choose(state, rng):
    modest = [
        bid for bid in state.legal_bids(state.turn) if bid.quantity <= sum(state.dice) / 4 + 2
    ]
    if state.bids and (not modest or rng.random() < CALL_CHANCE):
        return Call(state.turn, "liar")
    return Raise(state.turn, rng.choice(modest[:8]))
