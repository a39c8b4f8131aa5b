"""How ordinary players move: one goes by the plain odds, and one reads bids and bluffs a little.

Each function gives a side's mix as [row, hand].
"""

from collections.abc import Sequence

import numpy as np

from games.bots.bosun import PLAUSIBLE, RECKLESSNESS
from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import OPENING, Duel
from games.bots.captain.duels.tree import Rows

DOUBT = 0.01  # The reader makes either of two moves whose worth differs by about this much.
RAISE_BONUS = 1.11  # A raise is not always called, so it is worth more than its chance.
BLUFFS = 0.06  # How often, for each face, the reader bids as though they held one more.
SLIPS = 1e-4  # The least share of any move.


def plain_mix(duel: Duel, side: int, rows: Rows) -> Array:
    chances = _chances(duel, rows, duel.by_count[side][rows.claim], 0)
    # Among equals it makes the lowest raise.
    chances -= 1e-5 * (np.arange(len(rows)) - rows.firsts[rows.turn])[:, None]
    worth = duel.for_hands(side, chances, rows.claim)
    best = worth == np.maximum.reduceat(worth, rows.firsts)[rows.turn]
    return _shares(rows, best.astype(np.float32))


def reader_mix(duel: Duel, side: int, rows: Rows, heard: Sequence[int] = ()) -> Array:
    """It reads the standing bid, and the other side's earlier claims in `heard`."""
    other = 1 - side
    columns, said = duel.column[rows.claim], np.full(len(rows), OPENING)
    for claim in (*map(np.array, heard), rows.standing):
        said = np.where(columns == duel.column[claim], claim, said)
    cup = duel.cups[other].spreads[columns] * candour(duel.by_count[other][said])
    cup /= cup.sum(1, keepdims=True)
    fewer, true, more = (
        np.einsum("rab,rb->ra", duel.true[rows.claim + step], cup) for step in (-1, 0, 1)
    )
    raises = (rows.kind == len(duel.calls))[:, None]
    worth = _chances(duel, rows, true, true - more) * np.where(raises, RAISE_BONUS, 1)
    pretended = raises * fewer * (RAISE_BONUS + DOUBT)
    # Centred, to stay within the range of a float32.
    weights = [np.exp((each - 0.5) / DOUBT) for each in (worth, pretended)]
    sound, bold, nerve = (
        duel.for_hands(side, by_count, rows.claim)
        for by_count in (*weights, BLUFFS * np.minimum(true / PLAUSIBLE, 1))
    )
    total = rows.totals(sound)
    return _shares(rows, sound / total + nerve * bold / (bold + total))


def candour(chances: Array) -> Array:
    """How readily a bid is made, by its chance from where the bidder sits."""
    weights: Array = RECKLESSNESS + chances**2
    return weights


def _chances(duel: Duel, rows: Rows, true: Array, exact: Array | float) -> Array:
    """That each move is right."""
    kind = rows.kind[:, None]
    return np.where(kind == len(duel.calls), true, np.where(kind == 0, 1 - true, exact))


def _shares(rows: Rows, weights: Array) -> Array:
    shares: Array = weights / rows.totals(weights) + SLIPS
    return shares
