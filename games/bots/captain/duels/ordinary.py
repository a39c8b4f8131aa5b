"""How ordinary players move: one goes by the plain odds, and one reads bids and bluffs a little."""

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.tree import Rows

READER_DOUBT = 0.02
RAISE_BONUS = 1.11  # A raise is not always called, so it is worth more than its chance.
RECKLESSNESS = 0.05  # How readily the reader expects a bid that has no chance.
BLUFFS = 0.06  # How often, for each face, the reader bids as though they held one more.
PLAUSIBLE = 0.3  # The least chance of a bluff.
SLIPS = 1e-4  # The least share of any move.


def plain_mix(duel: Duel, side: int, rows: Rows) -> Array:
    """[row, hand]."""
    chances = _chances(duel, rows, duel.by_count[side][rows.claim], 0)
    firsts = np.flatnonzero(np.diff(rows.turn, prepend=-1))
    # Among equals it makes the lowest raise.
    worth = chances - 1e-5 * (np.arange(len(rows.turn)) - firsts[rows.turn])[:, None]
    worth = duel.for_hands(side, worth.astype(np.float32), rows.claim)
    best = worth == np.maximum.reduceat(worth, firsts)[rows.turn]
    return _with_start(_shares(rows, best.astype(np.float32)))


def reader_mix(duel: Duel, side: int, rows: Rows) -> Array:
    """[row, hand]."""
    other = 1 - side
    cup = duel.cups[other].spreads[duel.column[rows.claim]]
    named = (duel.column[rows.claim] == duel.column[rows.standing])[:, None]
    cup = cup * np.where(named, RECKLESSNESS + duel.by_count[other][rows.standing] ** 2, 1)
    cup /= cup.sum(1, keepdims=True)
    fewer, true, more = (
        np.einsum("rab,rb->ra", duel.true[rows.claim + step], cup) for step in (-1, 0, 1)
    )
    raises = (rows.kind == len(duel.calls))[:, None]
    worth = _chances(duel, rows, true, true - more) * np.where(raises, RAISE_BONUS, 1)
    pretended = np.where(raises & (true > PLAUSIBLE), fewer * RAISE_BONUS, 0)
    sound, bold = (
        duel.for_hands(side, np.exp((each - 0.4) / READER_DOUBT).astype("f"), rows.claim)
        for each in (worth, pretended)
    )
    total = (rows.to_turns @ sound).take(rows.turn, 0)
    return _with_start(_shares(rows, sound / total + BLUFFS * bold / (bold + total)))


def _chances(duel: Duel, rows: Rows, true: Array, exact: Array | float) -> Array:
    """That each move is right."""
    kind = rows.kind[:, None]
    return np.select([kind == len(duel.calls), kind == 0], [true, 1 - true], exact)


def _shares(rows: Rows, weights: Array) -> Array:
    shares: Array = weights / (rows.to_turns @ weights).take(rows.turn, 0) + SLIPS
    return shares


def _with_start(mix: Array) -> Array:
    return np.vstack([np.ones(mix.shape[1], np.float32), mix])
