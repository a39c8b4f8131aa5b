"""How long a game is likely to be, for someone who is about to spend days on each few moves."""

import random
from functools import lru_cache

from games.engine import Bid, Call, Raise, Roll, Rules, State, apply, new_game
from games.engine.bids import least_opening

GAMES = 12
MOST_ROUNDS = 200  # Rules that win dice back can go on for ever.
SHORTEST_ROUND = 2  # A bid and a call.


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
    # The bidding climbs from the least opening to about the likely count.
    room = _likely_count(state) - least_opening(state.rules, state.dice)
    return max(SHORTEST_ROUND, min(3.4 + dice / 2.1, 4.6 + 2.2 * room))


def _likely_count(state: State) -> float:
    counting = 1 if state.rules.wild_ones == "never" or state.palifico else 2
    return sum(state.dice) * counting / state.rules.faces


def _after_even_bet(state: State, rng: random.Random) -> State:
    faces = state.rules.faces
    hands = tuple(tuple(sorted(rng.randint(1, faces) for _ in range(n))) for n in state.dice)
    state = apply(state, Roll(hands))
    quantity = min(sum(state.dice), 1 + int(_likely_count(state)))
    quantity = max(quantity, least_opening(state.rules, state.dice))
    assert state.turn is not None
    state = apply(state, Raise(state.turn, Bid(quantity, faces)))
    assert state.turn is not None
    return apply(state, Call(state.turn, "liar"))
