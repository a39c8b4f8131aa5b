"""How long a game is likely to be, for someone who is about to spend days on each few moves."""

import random
from functools import lru_cache

from games.engine import Bid, Call, Raise, Roll, Rules, State, apply, new_game

GAMES = 12
MOST_ROUNDS = 200  # Rules that win dice back can go on for ever.


@lru_cache(maxsize=256)
def likely_moves(rules: Rules, players: int) -> int:
    """Plays a few games in which each round is one even bet, to see how the dice dwindle."""
    rng, moves = random.Random(0), 0.0
    for _ in range(GAMES):
        state = new_game(rules, players)
        while not state.over and state.round < MOST_ROUNDS:
            moves += _moves_in_a_round(state)
            state = _after_even_bet(state, rng)
    return round(moves / GAMES)


def _moves_in_a_round(state: State) -> float:
    """Fitted to games between Bosuns. Where a face can never go down, bids soon run out of room."""
    dice = sum(state.dice)
    if state.palifico or state.rules.bid_order == "face_first":
        return 2.6 + dice / 4.5
    return 3.4 + dice / 2.1


def _after_even_bet(state: State, rng: random.Random) -> State:
    faces = state.rules.faces
    hands = tuple(tuple(sorted(rng.randint(1, faces) for _ in range(n))) for n in state.dice)
    state = apply(state, Roll(hands))
    share = (1 if state.rules.wild_ones == "never" or state.palifico else 2) / faces
    quantity = min(sum(state.dice), 1 + int(sum(state.dice) * share))
    assert state.turn is not None
    state = apply(state, Raise(state.turn, Bid(quantity, faces)))
    assert state.turn is not None
    return apply(state, Call(state.turn, "liar"))
