"""One search: the mix that wins most from ordinary players, less what it loses to a hunter."""

from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.ordinary import plain_mix, reader_mix
from games.bots.captain.duels.regrets import TINY, Side
from games.bots.captain.duels.tree import grow

SIZE = 400  # The most moves that are searched, with five dice each.
ITERATIONS = 18
# Fewer hands leave time for more of both. numpy's calls cost about as much as `OVERHEAD` hands.
USUAL_HANDS, OVERHEAD, GROWTH = 500, 200, 0.55
# A hunter makes its last bid more often with the hands that gain by it, over their promise.
RELUCTANCE = 2.0  # The log odds against that for no gain.
TEMPTATION = 0.1  # The gain that adds one to those log odds.
HASTE = 0.3  # How far the odds move towards that in an iteration.
STRAYS = 1e-4  # The least share of any hand.


class Beliefs(NamedTuple):
    """The weight of each hand. The opponent is one of three players, whose weights compare."""

    own: Array  # As the Captain's bids so far reveal it. They add up to one.
    plain: Array
    reader: Array
    hunter: Array  # Knows the Captain's strategy, and plays to beat it.
    # What each of the hunter's hands was worth to it before its last bid, if that is known.
    promise: Array | None = None
    heard: tuple[int, ...] = ()  # The Captain's claims so far.


class Solution(NamedTuple):
    mix: Array  # [move, hand]: at the Captain's first turns.
    worth: Array  # [turn, hand]: to the hunter, at its first turns.
    hunter: Array  # The weight of the hands with which it made its last bid.


def solve(duel: Duel, first: int, standing: int, beliefs: Beliefs, effort: float = 1) -> Solution:
    """Its cost is bounded by counts and never by a clock, so that it always ends the same."""
    hands = sum(len(cup.prior) for cup in duel.cups)
    effort *= ((OVERHEAD + USUAL_HANDS) / (OVERHEAD + hands)) ** GROWTH
    # The less safely the standing bid can be raised, the less of the round is left to search.
    size = SIZE * effort * max(0.3, duel.room[first][standing])
    ours, theirs = grow(duel, first, standing, round(size))
    captain = Side(duel, 0, ours, theirs, reader_mix(duel, 0, ours))
    hunter = Side(duel, 1, theirs, ours, reader_mix(duel, 1, theirs, beliefs.heard))
    ordinary = hunter.counts(beliefs.plain, plain_mix(duel, 1, theirs))
    ordinary += hunter.counts(beliefs.reader, hunter.mix)
    moves = ours.tiers[0].rows if ours.tiers else slice(0)
    turns = theirs.tiers[0].turns if theirs.tiers else slice(0)

    odds, came = np.zeros_like(beliefs.hunter), np.zeros_like(beliefs.hunter)
    mix, worth = np.zeros_like(captain.mix[moves]), np.zeros_like(hunter.worth[turns])
    met = np.zeros_like(worth)  # The weight of the Captain's hands at each of those turns.
    weights = np.arange(1, round(ITERATIONS * effort) + 1, dtype=np.float32) ** 3
    for weight in weights / weights.sum():
        coming = beliefs.hunter if beliefs.promise is None else beliefs.hunter * _tempted(odds)
        captain.improve(hunter, ordinary + hunter.counts(coming, hunter.mix))
        counts = captain.counts(beliefs.own, captain.mix)
        gained = hunter.improve(captain, counts)
        if beliefs.promise is not None:
            odds += HASTE * ((gained - beliefs.promise) / TEMPTATION - odds)
        mix += weight * captain.mix[moves]
        worth += weight * hunter.worth[turns]
        met += weight * counts[theirs.answers[turns], : duel.counts].sum(1, keepdims=True)
        came += weight * coming
    return Solution(mix, worth / np.maximum(met, TINY**2), came)


def _tempted(odds: Array) -> Array:
    shares: Array = 0.5 + STRAYS + 0.5 * np.tanh((odds - RELUCTANCE) / 2)
    return shares
