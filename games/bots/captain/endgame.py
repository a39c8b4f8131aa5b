"""The last round of all, one die against one, solved by CFR+ with perfect recall."""

from collections.abc import Iterator

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.endgame_tree import Duel, Layer
from games.engine import Rules

ITERATIONS = 300
CANDOUR = 0.02  # Of the many near-equilibria, this picks one that punishes candid play.
WHOLE = 1000  # Shares are stored in thousandths.
RARE = 3  # Smaller shares are dropped.


def solve(rules: Rules) -> Array:
    """Both seats' strategies, as four rows: history, die, choice, and its share in thousandths.

    Only what the strategy can itself get into is listed. `Duel` numbers histories and choices.
    """
    duel = Duel(rules)
    columns: list[Array] = []
    for seat in (0, 1):
        solver = _Solver(duel.layers(seat), rules.faces)
        for step in range(1, ITERATIONS + 1):
            solver.improve(seat, step, CANDOUR)
            solver.improve(1 - seat, step, 0)
        columns += solver.listing(seat)
    return np.hstack(columns).astype(np.int32)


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
            self.played[depth] += step**2 * own

    def listing(self, seat: int) -> Iterator[Array]:
        shares = [
            np.round(WHOLE * _match(*pair)) for pair in zip(self.layers, self.played, strict=True)
        ]
        shares = [share * (share >= RARE) for share in shares]
        for depth, reach in list(enumerate(self._reach(seat, shares)))[seat::2]:
            layer, (die, move) = self.layers[depth], reach.nonzero()
            history = layer.history.repeat(layer.sizes)[move]
            yield np.stack([history, die + 1, layer.choice[move], shares[depth][die, move]])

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
