"""Predictive CFR+ (Farina, Kroer and Sandholm, 2021), for every hand of one side at once."""

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.horizon import endings
from games.bots.captain.duels.tree import START, Rows

TINY = 1e-9  # The weight of the first guess at a mix, which counts only where nothing is regretted.
ONE_THREAD = 2**18  # Multiplications. Above this OpenBLAS wakes threads, at several times the CPU.


class Endings:
    """A side's moves that the other has no turn to answer, and the other's replies to them.

    A reply goes by the count of one face, and so costs far less than a turn.
    """

    def __init__(self, duel: Duel, side: int, rows: Rows, others: Rows) -> None:
        ends = np.setdiff1d(np.arange(len(rows)), others.answers, assume_unique=True)
        payoffs = endings(duel)[side, rows.kind[ends], rows.claim[ends]]
        # [reply, the other's count, own count, ending]
        self.payoffs = np.ascontiguousarray(np.moveaxis(payoffs, 0, -1))
        # [count, ending]: where each side's weights are in its flattened `Side.counts`.
        width = len(duel.cups[side].to_hands)
        place = duel.column[rows.claim[ends]] * duel.counts + np.arange(duel.counts)[:, None]
        self.own_places = ends * width + place
        self.other_places = rows.answers[rows.turn[ends]] * width + place
        self.replies = np.full(self.payoffs[:, :, 0].shape, 1 / len(self.payoffs), np.float32)
        self.regrets = np.zeros_like(self.replies)

    def worth(self, other_counts: Array) -> Array:
        """[count, ending]: to the side that makes them."""
        replies = self.replies * other_counts.take(self.other_places)
        worth: Array = np.einsum("rabe,rae->be", self.payoffs, replies)
        return worth

    def improve_replies(self, own_counts: Array) -> Array:
        """Returns [count, ending]: their worth to the side that replies."""
        losses = np.einsum("rabe,be->rae", self.payoffs, own_counts.take(self.own_places))
        loss: Array = np.einsum("rae,rae->ae", losses, self.replies)
        gains = loss - losses
        self.regrets = np.maximum(self.regrets + gains, 0)
        weights = np.maximum(self.regrets + gains, TINY**2)
        self.replies = weights / weights.sum(0)
        return -loss


class Side:
    def __init__(self, duel: Duel, side: int, rows: Rows, others: Rows, guess: Array) -> None:
        self.cup, self.rows = duel.cups[side], rows
        self.endings = Endings(duel, side, rows, others)
        self.mix, self.guess = guess, guess * TINY  # [row, hand]
        self.regrets, self.zeros, self.weighted = np.zeros((3, *guess.shape), np.float32)
        self.worth = np.zeros((len(rows.firsts), guess.shape[1]), np.float32)  # [turn, hand]

    def counts(self, start: Array, mix: Array) -> Array:
        """[row, column and count]: the weight of the hands that make each move."""
        return _product(self.rows.reach(start, mix), self.cup.to_counts)

    def improve(self, other: "Side", counts: Array) -> Array:
        """One iteration against the other's `counts`. Returns each hand's worth at the start."""
        worth = self._at_endings(other, counts)
        for tier in reversed(self.rows.tiers):
            np.multiply(self.mix[tier.rows], worth[tier.rows], out=self.weighted[tier.rows])
            turns = self.weighted.take(tier.moves, 0).sum(0, out=self.worth[tier.turns])
            worth[tier.earlier] += _product(tier.to_earlier, turns)

        gains = worth - self.worth.take(self.rows.turn, 0)
        self.regrets += gains
        np.maximum(self.regrets, self.zeros, out=self.regrets)  # Five times as fast as against 0.
        gains += self.regrets  # The prediction is that the same gains will come again.
        np.maximum(gains, self.guess, out=gains)
        np.divide(gains, self.rows.totals(gains), out=self.mix)
        start: Array = worth[START]
        return start

    def _at_endings(self, other: "Side", counts: Array) -> Array:
        """[row, hand]: what is won by each move where it, or the other's answer, is an ending."""
        places = np.concatenate([self.endings.own_places, other.endings.other_places], None)
        won = [self.endings.worth(counts), other.endings.improve_replies(counts)]
        size = len(self.rows) * len(self.cup.to_hands)
        by_count = np.bincount(places, np.concatenate(won, None), size).astype(np.float32)
        return _product(by_count.reshape(len(self.rows), -1), self.cup.to_hands)


def _product(rows: Array, matrix: Array) -> Array:
    """In pieces that OpenBLAS keeps to one thread, even in a program that allows it more."""
    product = np.empty((len(rows), matrix.shape[1]), np.float32)
    step = max(1, ONE_THREAD // matrix.size)
    for start in range(0, len(rows), step):
        np.matmul(rows[start : start + step], matrix, out=product[start : start + step])
    return product
