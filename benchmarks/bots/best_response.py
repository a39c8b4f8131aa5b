"""The most that anyone can win from a strategy with one die each, knowing it exactly.

It walks the engine's own game tree, and shares nothing with the solver.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from games.bots.captain.charts import Array
from games.bots.position import Choice, Position
from games.engine import Bid, Call, Raise, Roll, Rules, State, apply, new_game
from games.engine.entries import CallKind, Hand

Strategy = Callable[[Position, list[Choice], Sequence[Hand]], Array]

WILD = {"wild_ones": "always", "bid_ones": False}
# To the opener, from Thomas Ahle's linear programs: github.com/thomasahle/snyd
ONE_DIE_VALUES = {
    Rules.from_dict({"dice": 1, "faces": faces, **settings}): value
    for settings, values in [
        ({}, [-1 / 9, -1 / 8, -3 / 25, -1 / 9]),
        (WILD, [1 / 3, 0, 0, -7 / 327]),
        (WILD | {"stair": True}, [1 / 9, 0, 1 / 25, 0]),
    ]
    for faces, value in enumerate(values, 3)
}


def best_response(rules: Rules, strategy: Strategy, seat: int) -> float:
    """What the best reply gets from `seat`, at +1 for a win and -1 for a loss. Seat 0 opens."""
    hands = [(die,) for die in range(1, rules.faces + 1)]
    start = apply(new_game(replace(rules, dice=1, rounds=1), 2), Roll(((1,), (1,))))

    @cache
    def payoffs(bid: Bid, ones_bid: bool, caller: int, kind: CallKind) -> Array:
        """[own die, the other's die]."""
        bids = (Raise(caller, Bid(1, 1)),) * ones_bid + (Raise(1 - caller, bid),)
        deals = [(own, other)[:: -1 if seat else 1] for own in hands for other in hands]
        states = (replace(start, hands=deal, bids=bids, turn=caller) for deal in deals)
        won = [apply(state, Call(caller, kind)).places[seat] == 1 for state in states]
        return np.where(won, 1, -1).reshape(len(hands), -1)

    def after(state: State, choice: Choice, reach: Array) -> Array:
        assert state.turn is not None
        if isinstance(choice, Bid):
            return values(apply(state, Raise(state.turn, choice)), reach)
        ones_bid = any(made.bid.face == 1 for made in state.bids)
        return payoffs(state.bids[-1].bid, ones_bid, state.turn, choice) @ reach

    def values(state: State, reach: Array) -> Array:
        """For each own die, given the chance that the other has each die and plays to here."""
        legal: list[Choice] = [*state.legal_bids(state.turn), *state.legal_calls(state.turn)]
        if state.turn == seat:
            return np.max([after(state, choice, reach) for choice in legal], 0)
        possible = reach.nonzero()[0]
        position = Position(state.rules, state.dice, state.turn, (), state.bids, palifico=False)
        mix = np.zeros((len(hands), len(legal)))
        mix[possible] = strategy(position, legal, [hands[n] for n in possible])
        played = zip(legal, mix.T, strict=True)
        return np.sum([after(state, c, reach * share) for c, share in played if share.any()], 0)

    return float(values(start, np.full(len(hands), 1 / len(hands))).mean())
