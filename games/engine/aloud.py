"""What a table that bids aloud enters once someone has called."""

from typing import NamedTuple

from games.engine.bids import Bid
from games.engine.entries import Call, CallKind, Move, Raise

# Nobody is asked who bid ones earlier in the round, or how many, so this stands for that bid.
SOME_ONES = Bid(quantity=1, face=1)


def earlier_ones_matter(wild_ones: str, face: int) -> bool:
    """Whether the count of a last bid on `face` depends on an earlier bid on ones."""
    return wild_ones == "until_bid" and face != 1


class SpokenCall(NamedTuple):
    """It waits on the table to be checked. Nothing of it is logged until it is confirmed."""

    bidder: int
    quantity: int
    face: int
    caller: int
    kind: CallKind = "liar"
    ones_bid: bool = False  # Earlier in the round, under `until_bid`.
    entered_by: int | None = None  # None on a shared phone, which cannot tell who.

    @property
    def moves(self) -> list[Move]:
        earlier = [Raise(self.bidder, SOME_ONES)] if self.ones_bid else []
        last = Raise(self.bidder, Bid(self.quantity, self.face))
        return [*earlier, last, Call(self.caller, self.kind)]

    @property
    def confirmers(self) -> list[int]:
        """Either of these seats may confirm it."""
        return [seat for seat in (self.bidder, self.caller) if seat != self.entered_by]
