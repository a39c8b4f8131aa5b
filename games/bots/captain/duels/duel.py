"""What both sides know of a duel before the dice are rolled, as tables over claims.

A claim is a bid with what it counts, since the same bid counts differently once ones have stopped
being wild. What it counts is its column: a face, or under `until_bid` a face without the wilds.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import FACES, Array, Setup, has_short_rounds, least_raises
from games.bots.odds import hands
from games.engine import Bid, Rules
from games.engine.bids import least_opening
from games.engine.counting import count_hand, ones_are_wild
from games.engine.entries import CallKind, Hand

OPENING = 0  # The claim that stands before any bid: none of the first face.


class Cup(NamedTuple):
    """Every hand of so many dice."""

    numbers: dict[Hand, int]
    prior: Array
    counts: Array  # [column, hand]
    spreads: Array  # [column, count]: the chance of holding just so many.
    to_counts: Array  # [hand, column and count]: 1 where the hand holds just so many.
    to_hands: Array  # The same, transposed.


class Duel:
    def __init__(self, setup: Setup) -> None:
        rules, dice, _ = self.setup = setup
        self.rules, self.dice = rules, dice
        self.short = has_short_rounds(rules)
        self.ceiling = sum(dice) + 2 * rules.stair
        self.counts = max(dice) + rules.stair + 1  # That one cup can hold, from none upwards.
        self.cups = [_cup(rules, held, self.counts) for held in dice]
        on_turn = rules.exact_call == "others_lose_one" and rules.exact_by != "others"
        self.calls: tuple[CallKind, ...] = ("liar", "exact") if on_turn else ("liar",)

        # One quantity over the ceiling stands for no bid at all, and is never true.
        self.span = self.ceiling + 2
        claims = np.arange(len(self.cups[0].counts) * self.span)
        self.column, self.quantity = np.divmod(claims, self.span)
        self.face = self.column % FACES
        self.exists = self.quantity <= self.ceiling
        self.least = self._least_raises()  # [claim, face]

        self.total = np.add.outer(*[np.arange(self.counts)] * 2)
        # [claim, one side's count, the other's]
        self.true = (self.total >= self.quantity[:, None, None]).astype(np.float32)
        # [side][claim, own count]: the chance that it is true.
        self.by_count = [
            np.einsum("kab,kb->ka", self.true, other.spreads[self.column])
            for other in reversed(self.cups)
        ]
        self.by_hand = [self.for_hands(side, self.by_count[side], claims) for side in (0, 1)]
        self.public = self.by_hand[0] @ self.cups[0].prior
        # [side][claim]: the chance, on average, of the safest raise that it leaves that side.
        self.room = [self.by_hand[s][self.least].max(1) @ self.cups[s].prior for s in (0, 1)]

    def claim(self, standing: int, bid: Bid) -> int:
        column = self.least[standing, bid.face - 1] // self.span
        return int(column * self.span + bid.quantity)

    def bid(self, claim: int) -> Bid:
        return Bid(int(self.quantity[claim]), int(self.face[claim]) + 1)

    def raises(self, standing: int) -> list[int]:
        """The least of each face that has one."""
        return [claim for claim in self.least[standing].tolist() if self.exists[claim]]

    def for_hands(self, side: int, by_count: Array, claims: Array) -> Array:
        """Turns [row, own count of that row's claim] into [row, hand]."""
        counts = self.cups[side].counts[self.column[claims]]
        starts = self.counts * np.arange(len(claims))[:, None]
        return by_count.astype(np.float32).take(starts + counts)

    def _least_raises(self) -> Array:
        opening = least_opening(self.rules, self.dice)
        lowest = least_raises(self.rules, self.ceiling, opening, False)
        quantities = np.minimum(lowest[self.face, self.quantity], self.span - 1)
        columns = np.tile(np.arange(FACES), (len(self.column), 1))
        if self.rules.wild_ones == "until_bid":
            columns += FACES * ((self.column[:, None] >= FACES) | (columns == 0))
        least: Array = columns * self.span + quantities
        return least


@lru_cache(maxsize=128)
def duel_of(setup: Setup) -> Duel:
    return Duel(setup)


@lru_cache(maxsize=64)
def _cup(rules: Rules, dice: int, most: int) -> Cup:
    every, chances = zip(*hands(dice, rules.faces), strict=True)
    stages = [[], [1]] if rules.wild_ones == "until_bid" else [[]]
    counts = np.array(
        [
            [count_hand(rules, hand, face + 1, wild=wild) for hand in every]
            for wild in (ones_are_wild(rules, bid, palifico=False) for bid in stages)
            for face in range(FACES)
        ]
    )
    prior = np.array(chances, np.float32)
    to_counts = np.eye(most, dtype=np.float32)[counts.T].reshape(len(every), -1)
    numbers = {hand: number for number, hand in enumerate(every)}
    spreads = (prior @ to_counts).reshape(-1, most)
    return Cup(numbers, prior, counts, spreads, to_counts, to_counts.T.copy())
