"""The last round of all, one die against one, solved at the table by CFR+ with perfect recall."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.endgame_tree import Duel, Layer
from games.bots.position import Choice
from games.engine import Bid, Rules

ITERATIONS = 200
CANDOUR = 0.03  # Of the many near-equilibria, this picks one that punishes candid play.
RARE = 1e-3


class Solution:
    """The Captain's strategy in one seat."""

    def __init__(self, choices: list[Choice], layers: list[Layer], played: list[Array]) -> None:
        self._choices = choices
        self._moves = [(layer.starts, layer.sizes, layer.choice, layer.goes_on) for layer in layers]
        self._played = played

    def shares(self, bids: Sequence[Bid]) -> dict[Choice, Array]:
        """How often each die makes each move after `bids`. Empty once its raises are spent."""
        node = 0
        for depth, (starts, sizes, choice, goes_on) in enumerate(self._moves):
            moves = range(starts[node], starts[node] + sizes[node])
            choices = [self._choices[choice[move]] for move in moves]
            if depth == len(bids):
                played = self._played[depth][:, moves]
                played = played * (played > RARE * played.sum(1, keepdims=True))
                return dict(zip(choices, played.T / played.sum(1), strict=True))
            if depth + 1 < len(self._moves):
                node = int(goes_on.searchsorted(moves[choices.index(bids[depth])]))
        return {}


@lru_cache(maxsize=32)
def solve(rules: Rules, seat: int, candour: float = CANDOUR, steps: int = ITERATIONS) -> Solution:
    """For the seat that opens (0) or answers (1)."""
    duel = Duel(rules)
    solver = _Solver(duel.layers(seat), rules.faces)
    for step in range(1, steps + 1):
        solver.improve(seat, step, candour)
        solver.improve(1 - seat, step, 0)
    return Solution(duel.choices, solver.layers, solver.played)


class _Solver:
    """Predictive CFR+ on every deal at once. Arrays are [die, move], one for each layer."""

    def __init__(self, layers: list[Layer], faces: int) -> None:
        self.layers = layers
        self.root = np.ones((faces, 1), np.float32)
        self.regrets = [np.zeros_like(layer.candid) for layer in layers]
        self.played = [np.zeros_like(layer.candid) for layer in layers]
        self.strategy = [_match(layer, np.zeros_like(layer.candid)) for layer in layers]

    def improve(self, seat: int, step: int, candour: float) -> None:
        """One seat's regrets, against an opponent who is candid with this chance."""
        others = self._reach(1 - seat, self.strategy)
        if candour:
            candid = self._reach(1 - seat, [layer.candid for layer in self.layers])
            others = [free + candour * fixed for free, fixed in zip(others, candid, strict=True)]
        values = self.root[:, :0]
        for depth, layer in reversed(list(enumerate(self.layers))):
            worth = np.empty_like(layer.candid)
            worth[:, layer.goes_on] = values
            ending = others[depth].take(layer.ends, 1)
            if depth % 2 == seat:
                worth[:, layer.ends] = np.einsum("hoe,oe->he", layer.payoffs, ending)
                values = np.add.reduceat(worth * self.strategy[depth], layer.starts, 1)
                regret = worth - values.repeat(layer.sizes, 1)
                self.regrets[depth] = np.maximum(self.regrets[depth] + regret, 0)
                self.strategy[depth] = _match(layer, np.maximum(self.regrets[depth] + regret, 0))
            else:
                worth[:, layer.ends] = -np.einsum("ohe,oe->he", layer.payoffs, ending)
                values = np.add.reduceat(worth, layer.starts, 1)
        for depth, own in list(enumerate(self._reach(seat, self.strategy)))[seat::2]:
            # The trace keeps a sensible answer after bids that the Captain itself never makes.
            self.played[depth] += step**2 * (own + 1e-6 * self.strategy[depth])

    def _reach(self, seat: int, strategy: list[Array]) -> list[Array]:
        """The chance that `seat` plays its part in getting to each move and making it."""
        reach, reaches = self.root, []
        for depth, layer in enumerate(self.layers):
            reach = reach.repeat(layer.sizes, 1)
            if depth % 2 == seat:
                reach *= strategy[depth]
            reaches.append(reach)
            reach = reach.take(layer.goes_on, 1)
        return reaches


def _match(layer: Layer, regrets: Array) -> Array:
    """Regret matching: each move in proportion to the regret of not having made it."""
    weights = regrets + 1e-12
    shares: Array = weights / np.add.reduceat(weights, layer.starts, 1).repeat(layer.sizes, 1)
    return shares
