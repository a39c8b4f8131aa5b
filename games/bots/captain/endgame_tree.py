"""Every way that a round of one die against one can go, laid out in layers of arrays."""

from itertools import product
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.position import Choice
from games.engine import Bid, Rules
from games.engine.bids import ladder, least_opening, raises
from games.engine.counting import count_hand, ones_are_wild


class Layer(NamedTuple):
    """All the moves that can be made after so many bids. A move that goes on is a next node."""

    history: Array  # [node]: a bit for each bid so far. Bids only rise, so that tells their order.
    starts: Array  # [node]: its first move.
    sizes: Array  # [node]: how many moves it has.
    choice: Array  # [move]: which of the game's choices it is.
    goes_on: Array  # The moves that lead to the next layer.
    ends: Array  # The rest.
    payoffs: Array  # [mover's die, other die, ending]: 1 if the mover wins, else -1.
    candid: Array  # [die, move]: the strategy of always making the likeliest claim.


def choices(rules: Rules) -> list[Choice]:
    # Two players cannot regain dice, and whichever of them did not bid is on turn.
    exact = rules.exact_call == "others_lose_one" and rules.exact_by != "others"
    calls: list[Choice] = ["liar", "exact"] if exact else ["liar"]
    return [*ladder(rules, _ceiling(rules)), *calls]


def most_bids(rules: Rules, seat: int) -> int:
    """With stairs there are sixteen million histories, so the Captain calls after so many bids.

    That costs it next to nothing, but for the rules that reward the longest bidding.
    """
    small_steps = rules.bid_order in ("quantity_first", "ones_high")
    long = rules.stair and small_steps and "exact" in choices(rules)
    return (4 if long else 3) - seat


def _ceiling(rules: Rules) -> int:
    return 4 if rules.stair else 2


class Duel:
    """A situation is the standing bid and whether ones are wild: all that the rules remember."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.choices = choices(rules)
        bids = [choice for choice in self.choices if isinstance(choice, Bid)]
        opening = (None, ones_are_wild(rules, [], palifico=False))
        situations = [opening, *product(bids, (False, True))]

        shape = (len(situations), len(self.choices))
        self.legal = np.zeros(shape, bool)
        self.after = np.zeros(shape, int)
        self.payoffs = np.zeros((rules.faces, rules.faces, *shape), np.float32)
        for here, (standing, wild) in enumerate(situations):
            least = least_opening(rules, (1, 1))
            for bid in raises(rules, _ceiling(rules), standing, palifico=False, opening=least):
                then = (bid, wild and ones_are_wild(rules, [bid.face], palifico=False))
                self.after[here, bids.index(bid)] = situations.index(then)
                self._allow(here, bid, self._surplus(*then) >= 0)
            if standing:
                self._allow(here, "liar", self._surplus(standing, wild) < 0)
                if "exact" in self.choices:
                    self._allow(here, "exact", self._surplus(standing, wild) == 0)

    def layers(self, captain: int) -> list[Layer]:
        """The tree for a Captain who opens (0) or answers (1)."""
        last = captain + 2 * most_bids(self.rules, captain) - 1
        candid = self._candid()
        layers: list[Layer] = []
        situations = history = np.array([0])
        while len(situations):
            node, choice = self.legal[situations].nonzero()
            at, sizes = situations[node], np.bincount(node)
            # The tree ends at the last layer, so a raise there is scored as if it were called.
            going = (self.after[at, choice] > 0) & (len(layers) != last)
            goes_on, ends = np.flatnonzero(going), np.flatnonzero(~going)
            payoffs = np.ascontiguousarray(self.payoffs[..., at[ends], choice[ends]])
            habit = np.ascontiguousarray(candid[:, at, choice])
            starts = sizes.cumsum() - sizes
            layers.append(Layer(history, starts, sizes, choice, goes_on, ends, payoffs, habit))
            situations = self.after[at, choice][goes_on]
            history = (history[node] | 1 << choice)[goes_on]
        return layers

    def _allow(self, situation: int, choice: Choice, wins: Array) -> None:
        column = self.choices.index(choice)
        self.legal[situation, column] = True
        self.payoffs[..., situation, column] = np.where(wins, 1, -1)

    def _surplus(self, bid: Bid, wild: bool) -> Array:
        dice = range(1, self.rules.faces + 1)
        held = [count_hand(self.rules, [die], bid.face, wild=wild) for die in dice]
        return np.add.outer(held, held) - bid.quantity

    def _candid(self) -> Array:
        weights = np.exp(4 * self.payoffs.mean(1)) * self.legal
        shares: Array = weights / weights.sum(-1, keepdims=True)
        return shares
