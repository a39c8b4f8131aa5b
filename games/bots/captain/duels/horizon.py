"""What a move is worth where the search stops: exactly for a call, and roughly for a raise."""

from functools import lru_cache

import numpy as np

from games.bots.captain.charts import FACES, Array
from games.bots.captain.duels.duel import Duel
from games.bots.position import Position
from games.bots.stakes import gains
from games.engine import Bid, Call, Raise
from games.engine.entries import CallKind

PRESSURE = 1.25  # A bid is called this much more often than the safest raise over it is false.
GRIP = 0.2  # What a bid that is not called is worth, if the next bid of its face would be false.


@lru_cache(maxsize=64)
def endings(duel: Duel, side: int) -> Array:
    """[move, claim, reply, the other's count, own count]: what `side` wins.

    The moves are the calls of the claim, and last the bidding of it. To that the other may reply
    by a call, by more of the same face or by another face, and chooses by their count alone.
    """
    other = 1 - side
    calls = [_called(duel, other, kind) for kind in duel.calls]
    pressure = np.minimum(1, PRESSURE * (1 - duel.room[side]))[:, None, None]
    grip = GRIP * (duel.total == duel.quantity[:, None, None]) - GRIP * (
        duel.total != duel.quantity[:, None, None]
    )
    raised = -pressure * _called(duel, side, "liar") + (1 - pressure) * grip

    same = duel.least[np.arange(len(duel.face)), duel.face]
    elsewhere = np.where(np.arange(FACES) == duel.face[:, None], duel.span - 1, duel.least)
    likeliest = elsewhere[np.arange(len(same)), duel.public[elsewhere].argmax(1)]
    switched = pressure[likeliest] * (2 * duel.safest(other, elsewhere) - 1)[:, None, None]
    replies = [
        *calls,
        np.where(duel.exists[same, None, None], raised[same], calls[0]),
        np.where(duel.exists[likeliest, None, None], switched, calls[0]),
    ]
    own_calls = [np.stack([_called(duel, side, kind)] * len(replies), 1) for kind in duel.calls]
    return np.stack([*own_calls, -np.stack(replies, 1)], dtype=np.float32)


def _called(duel: Duel, caller: int, kind: CallKind) -> Array:
    """[claim, one count, the other]: the dice or marks that the caller gains on the bidder."""
    quantity = duel.span
    made = (Raise(1 - caller, Bid(quantity, 2)),)
    position = Position(duel.rules, duel.dice, caller, (), made, palifico=False)
    changes = np.array(
        [gains(position, Call(caller, kind), count) for count in range(quantity + 2 * duel.counts)]
    )
    # Only how far the count is from the bid matters, so one bid does for all.
    worth: Array = changes[:, caller] - changes[:, 1 - caller]
    return worth[quantity + duel.total - duel.quantity[:, None, None]]
