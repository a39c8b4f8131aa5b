"""What a move is worth where the search stops: exactly for a call, and roughly for a raise.

A raise is valued by working back from the highest bid, for players who remember only the last one.
"""

from functools import lru_cache

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.position import Position
from games.bots.stakes import gains
from games.engine import Bid, Call, Raise
from games.engine.bids import rank
from games.engine.entries import CallKind

MORE, SWITCH = -2, -1  # The replies to a bid, after the calls: its own face, or another.
LIES = 0.15  # How readily they expect a bid that has no chance.
VAGUENESS = 0.5  # They make either of two replies whose worth differs by about this much.


@lru_cache(maxsize=128)
def endings(duel: Duel) -> Array:
    """[side, kind of move, claim, reply, the other's count, own count]: what that side wins."""
    called = np.array([[_called(duel, side, kind) for kind in duel.calls] for side in (0, 1)])
    replies = _replies(duel, called)
    calling = np.broadcast_to(called[:, :, :, None], (2, len(duel.calls), *replies.shape[1:]))
    return np.concatenate([calling, -replies[:, None]], 1)


def _replies(duel: Duel, called: Array) -> Array:
    """[bidder, claim, reply, the other's count, the bidder's]: what the other wins."""
    # A reply that does not exist is another "liar".
    replies: Array = called[::-1, [*range(len(duel.calls)), 0, 0]].swapaxes(1, 2).copy()
    bidding = np.zeros_like(called[:, 0])  # What the bidder wins, over all replies.
    by_hand = [np.full_like(chances, -np.inf) for chances in duel.by_hand]
    bids = np.flatnonzero(duel.exists & (duel.quantity > 0)).tolist()
    for claim in sorted(bids, key=lambda claim: rank(duel.rules, duel.bid(claim)), reverse=True):
        column, more = duel.column[claim], duel.least[claim, duel.face[claim]]
        switches = [least + up for least in duel.raises(claim) if least != more for up in (0, 1)]
        for side, other in (0, 1), (1, 0):
            cup, others, worth = duel.cups[side], duel.cups[other], replies[side, claim]
            if duel.exists[more]:
                worth[MORE] = bidding[other, more].T
            if switches:
                worth[SWITCH] = by_hand[other][switches].max(0) @ others.prior
            read = cup.spreads[column] * (LIES + duel.by_count[side][claim] ** 2)
            mix = np.exp(worth @ (read / read.sum()) / VAGUENESS)
            bidding[side, claim] = -np.einsum("ra,rab->ab", mix / mix.sum(0), worth)
            by_count = others.spreads[column] @ bidding[side, claim]
            by_hand[side][claim] = by_count[cup.counts[column]]
    return replies


def _called(duel: Duel, caller: int, kind: CallKind) -> Array:
    """[claim, one count, the other]: what the call wins, where one die or mark is worth 1."""
    # Only how far the count is from the bid matters, so one high bid does for all.
    bid = Bid(duel.span, 2)
    position = Position(duel.rules, duel.dice, caller, (), (Raise(1 - caller, bid),), False)
    counts = range(bid.quantity + 2 * duel.counts)
    changes = np.array([gains(position, Call(caller, kind), count) for count in counts])
    lead = (changes[:, caller] - changes[:, 1 - caller]).astype(np.float32)
    # The chance of winning the game moves less with each further die.
    by_count = np.sign(lead) * np.sqrt(np.abs(lead))
    worth: Array = by_count[bid.quantity + duel.total - duel.quantity[:, None, None]]
    return worth
