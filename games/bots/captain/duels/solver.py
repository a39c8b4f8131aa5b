"""Predictive CFR+ (Farina, Kroer and Sandholm, 2021) over every hand of both sides at once."""

from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.horizon import endings
from games.bots.captain.duels.ordinary import plain_mix, reader_mix
from games.bots.captain.duels.tree import START, Rows

TINY = 1e-9  # Where no move is regretted, the first guess at the mix is kept.
TEMPTATION = 0.1  # The gain over its promise that makes a hand e times as likely to come this way.
RELUCTANCE = 1.0  # The log odds against a hand's coming this way for no gain.
HASTE = 0.3  # How fast it changes its mind, in each iteration.
STRAYS = 1e-4
POWER = 2


class Beliefs(NamedTuple):
    """The weight of each hand. The opponent is one of three, whose weights compare."""

    own: Array  # As the Captain's bids so far reveal it. They add up to one.
    plain: Array
    reader: Array
    hunter: Array  # Plays to beat the Captain, whose strategy it knows.
    # What each of the hunter's hands was found to be worth before its last bid. Only those that
    # gain by that bid are feared to have made it. With no promise, all have.
    promise: Array | None = None


class Solution(NamedTuple):
    mix: Array  # [move, hand], of the first turn.
    worth: Array  # [turn, hand]: to the hunter, at each of its first turns.
    hunter: Array  # The hands that came this way.


class Side:
    """One side's regrets, and the replies that it chooses among where the search stops."""

    def __init__(self, duel: Duel, side: int, rows: Rows, others: Rows) -> None:
        self.cup, self.rows = duel.cups[side], rows
        self.mix = reader_mix(duel, side, rows)
        self.guess = self.mix[1:] * np.float32(TINY)
        self.regrets, self.zeros = np.zeros((2, *self.guess.shape), np.float32)
        self.worth = np.empty((len(rows.answers), len(self.cup.prior)), np.float32)

        # The moves that the other side has no turn to answer.
        last = np.ones(len(rows), bool)
        last[[START, *others.answers]] = False
        ends = np.flatnonzero(last) - 1
        payoffs = endings(duel, side)[rows.kind[ends], rows.claim[ends]]
        self.payoffs = np.ascontiguousarray(np.moveaxis(payoffs, 0, -1))
        # [count, end]: places in each side's flattened [row, column, count].
        width = len(self.cup.to_hands)
        place = duel.column[rows.claim[ends]] * duel.counts + np.arange(duel.counts)[:, None]
        self.own_places = (ends + 1) * width + place
        self.other_places = rows.answers[rows.turn[ends]] * width + place
        # The other side's, as [reply, count, end].
        self.replies = np.full(self.payoffs[:, :, 0].shape, 1 / len(self.payoffs), np.float32)
        self.reply_regrets = np.zeros_like(self.replies)

    def counts(self, start: Array, mix: Array) -> Array:
        """[row, column and count]: the weight of the hands that make each move."""
        counts: Array = self.rows.reach(start, mix) @ self.cup.to_counts
        return counts

    def improve(self, other: "Side", counts: Array) -> Array:
        """One iteration against the other's `counts`. Returns what each hand is worth."""
        replied = self.replies * counts.take(self.other_places)
        ending = np.einsum("rabe,rae->be", self.payoffs, replied)
        replying = other.improve_replies(counts)
        places = np.concatenate([self.own_places, other.other_places], None)
        by_count = np.bincount(
            places,
            np.concatenate([ending, replying], None),
            len(self.rows) * len(self.cup.to_hands),
        )
        worth: Array = by_count.astype(np.float32).reshape(len(self.rows), -1) @ self.cup.to_hands
        for level in reversed(self.rows.levels):
            turns = self.worth[level.turns]
            np.matmul(level.to_turns, self.mix[level.rows] * worth[level.rows], out=turns)
            worth[level.earlier] += level.to_earlier @ turns

        gains = worth[1:]
        gains -= self.worth.take(self.rows.turn, 0)
        self.regrets += gains
        np.maximum(self.regrets, self.zeros, out=self.regrets)
        gains += self.regrets  # The prediction is that the same gains will come again.
        np.maximum(gains, self.guess, out=gains)
        np.divide(gains, (self.rows.to_turns @ gains).take(self.rows.turn, 0), out=self.mix[1:])
        return worth[START]

    def improve_replies(self, counts: Array) -> Array:
        """Of the other side, against this one's `counts`. Returns their worth as [count, end]."""
        losses = np.einsum("rabe,be->rae", self.payoffs, counts.take(self.own_places))
        loss: Array = np.einsum("rae,rae->ae", losses, self.replies)
        gains = loss - losses
        self.reply_regrets = np.maximum(self.reply_regrets + gains, 0)
        weights = np.maximum(self.reply_regrets + gains, TINY**2)
        self.replies = weights / weights.sum(0)
        return -loss


def solve(duel: Duel, tree: tuple[Rows, Rows], beliefs: Beliefs, iterations: int) -> Solution:
    ours, theirs = tree
    captain, hunter = Side(duel, 0, ours, theirs), Side(duel, 1, theirs, ours)
    ordinary = hunter.counts(beliefs.plain, plain_mix(duel, 1, theirs))
    ordinary += hunter.counts(beliefs.reader, hunter.mix)
    first = ours.levels[0].rows
    answers = theirs.levels[0].turns if theirs.levels else slice(0)

    odds = np.zeros_like(beliefs.hunter)
    coming = beliefs.hunter if beliefs.promise is None else _tempted(beliefs.hunter, odds)
    mix, worth, came, met = 0, 0, 0, 0
    weights = np.arange(1, iterations + 1, dtype=np.float32) ** POWER
    for weight in weights / weights.sum():
        captain.improve(hunter, ordinary + hunter.counts(coming, hunter.mix))
        counts = captain.counts(beliefs.own, captain.mix)
        gained = hunter.improve(captain, counts)
        if beliefs.promise is not None:
            odds += HASTE * ((gained - beliefs.promise) / TEMPTATION - odds)
            coming = _tempted(beliefs.hunter, odds)
        mix += weight * captain.mix[first]
        worth += weight * hunter.worth[answers]
        met += weight * counts[theirs.answers[answers], : duel.counts].sum(1, keepdims=True)
        came += weight * coming
    return Solution(mix, worth / np.maximum(met, TINY**2), came)


def _tempted(hands: Array, odds: Array) -> Array:
    tempted: Array = hands * (0.5 + STRAYS + 0.5 * np.tanh((odds - RELUCTANCE) / 2))
    return tempted
