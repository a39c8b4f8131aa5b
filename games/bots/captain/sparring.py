"""Players of fixed habits, who teach the network to punish what most people do.

They make the move likeliest to be right. Some go by their own hand alone. The others also read
the bids, bluff, call spot on, and like a raise better than a call.
"""

import numpy as np

from games.bots.captain.charts import FACES, NO_BID, Array
from games.bots.captain.reading import look_up
from games.bots.captain.rounds import EACH_FACE, EXACT, LIAR, RUNGS, Rounds
from games.bots.captain.sight import counts

HABITS = 4
READERS = (0.25, 0.85)  # Their share in duels, and at larger tables.
LEAPS = np.arange(6)  # Above the least raise.


def spar(
    rounds: Rounds, hand: Array, read: Array, habits: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """The move in each round, and its quantity if it is a raise. Habits run from 0 to 1."""
    charts, table, each = rounds.charts, rounds.table, np.arange(len(hand))
    reading, bluffing, boldness, randomness = habits.T
    reads = reading < np.where(charts.players[table] == 2, *READERS)
    odds = charts.hidden[table, rounds.turn, rounds.stage]
    odds[reads] = read[reads]
    held = counts(rounds, hand)

    lowest = charts.lowest[table, rounds.face, rounds.quantity]
    bids = np.minimum(lowest[..., None] + LEAPS, NO_BID)
    needed = bids - held[..., None]
    bluffs = reads & (rng.random(len(hand)) < 0.1 + 0.5 * bluffing)
    pretended = bluffs[:, None] & (rng.integers(FACES, size=(len(hand), 1)) == EACH_FACE)
    bluff = pretended[..., None] & (look_up(odds, needed) > 0.6 * rng.random((len(hand), 1, 1)))
    noise = np.maximum(rng.random(bids.shape), bluff)
    raise_bonus = reads[:, None, None] * (
        0.2 * boldness[:, None, None] + 0.1 * randomness[:, None, None] ** 2 * noise
    )
    worth = look_up(odds, needed - bluff).round(5) * (1 + raise_bonus)
    worth -= 1e-8 * look_up(charts.height[table], bids)
    worth[bids > charts.ceiling[table, None, None]] = -1
    best = worth.reshape(len(hand), -1).argmax(1)
    face, leap = np.divmod(best, len(LEAPS))

    short = rounds.quantity - held[each, rounds.face]
    true, over = look_up(odds[each, rounds.face], short[:, None] + np.arange(2)).T
    spot_on = np.where(charts.exact_call[table] & reads, true - over, -1)
    kind = np.argmax([worth[each, face, leap] + 1e-5, 1 - true, spot_on], 0) * (rounds.bids > 0)
    return np.choose(kind, [face * RUNGS, LIAR, EXACT]), bids[each, face, leap]
