"""The moves that the search weighs over a claim. They are a few of the legal ones."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.bots.captain.duels.duel import Duel
from games.engine.bids import rank

# In a long round, a very safe bid only tells the opponent more. It is passed over for the next.
TOO_SAFE = 0.8
SAFE_ENOUGH = 0.5
JUMPS = (0.1, 0.3)  # The least chances of bids one and two above the lowest of a face.
FAR_FETCHED = 0.15  # Later in the search, a new face needs this part of the likeliest's chance.


class Moves(NamedTuple):
    """The calls come first, and then the raises, lowest first."""

    kinds: list[int]  # A call's place among the duel's, or their number for a raise.
    claims: list[int]  # What is called, or bid.


@lru_cache(maxsize=1024)
def moves_over(duel: Duel, standing: int, *, now: bool) -> Moves:
    """`now` is for the move that is to be made, which is given more choice than later ones."""
    public, least = duel.public, duel.raises(standing)
    needed = 0 if now else FAR_FETCHED * max(public[least], default=0)
    raises = []
    for claim in least:
        if public[claim] < needed and duel.face[claim] != duel.face[standing]:
            continue
        while not duel.short and public[claim] > TOO_SAFE and public[claim + 1] > SAFE_ENOUGH:
            claim += 1
        raises.append(claim)
        for bar in JUMPS if now else ():
            if public[raises[-1] + 1] > bar:
                raises.append(raises[-1] + 1)
    return with_calls(duel, standing, raises)


def with_calls(duel: Duel, standing: int, raises: Iterable[int]) -> Moves:
    calls = len(duel.calls) if standing else 0
    ranked = sorted(set(raises), key=lambda claim: rank(duel.rules, duel.bid(claim)))
    return Moves([*range(calls), *[len(duel.calls)] * len(ranked)], [standing] * calls + ranked)
