"""The moves that the search weighs over a claim. They are a few of the legal ones."""

from functools import lru_cache
from typing import NamedTuple

from games.bots.captain.duels.duel import Duel
from games.engine.bids import rank

TOO_SAFE = 0.93  # A bid that is likelier is passed over, if one more is still `SAFE_ENOUGH`.
SAFE_ENOUGH = 0.6
BOLD_JUMP = 0.1  # The least chance of one more than is needed, in the move that is to be made.
JUMP = 0.3  # And of any other jump.
FAR_FETCHED = 0.15  # Further on, a new face needs this part of the chance of the likeliest.


class Moves(NamedTuple):
    """The calls come first, and then the raises, lowest first."""

    kinds: list[int]  # A call's place among the duel's, or their number for a raise.
    claims: list[int]  # What is called, or bid.


@lru_cache(maxsize=8192)
def moves_over(duel: Duel, standing: int, *, now: bool) -> Moves:
    """`now` is for the move that is to be made, which is given more choice than later ones."""
    public = duel.public
    least = [int(claim) for claim in duel.least[standing] if duel.exists[claim]]
    needed = 0 if now else FAR_FETCHED * max(public[least], default=0)
    raises = []
    for claim in least:
        if public[claim] < needed and duel.face[claim] != duel.face[standing]:
            continue
        while public[claim] > TOO_SAFE and public[claim + 1] > SAFE_ENOUGH:
            claim += 1
        raises.append(claim)
        for bar in (BOLD_JUMP, JUMP) if now else (JUMP,):
            if public[raises[-1] + 1] > bar:
                raises.append(raises[-1] + 1)
    return listed(duel, standing, raises)


def listed(duel: Duel, standing: int, raises: list[int]) -> Moves:
    calls = len(duel.calls) if standing else 0
    raises = sorted(set(raises), key=lambda claim: rank(duel.rules, duel.bid(claim)))
    return Moves([*range(calls), *[len(duel.calls)] * len(raises)], [standing] * calls + raises)
