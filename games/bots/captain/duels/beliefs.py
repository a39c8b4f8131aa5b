"""How a bid changes what the Captain believes of both hands, and of whom it is playing."""

from collections.abc import Iterable

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.moves import moves_over, with_calls
from games.bots.captain.duels.ordinary import candour, plain_mix, reader_mix
from games.bots.captain.duels.solver import Beliefs
from games.bots.captain.duels.tree import START, Rows, Turn

SURPRISE = 1e-4  # The weight of a hand that would not have made the Captain's bid.
# A hunter may have strayed from what the last search had it do, so that is trusted only in part.
STRAYED, FAITH = 0.04, 0.5


def at_the_roll(duel: Duel) -> Beliefs:
    own, theirs = (cup.prior for cup in duel.cups)
    plain, reader = (float(np.interp(sum(duel.dice), (4, 8), each)) for each in _leanings(duel))
    return Beliefs(own, plain * theirs, reader * theirs, (1 - plain - reader) * theirs)


def after_own_bid(duel: Duel, before: Beliefs, shares: Array, promise: Array | None) -> Beliefs:
    """`shares` is how often each hand makes that bid."""
    own, hunter = before.own * (shares + SURPRISE), at_the_roll(duel).hunter
    hunter = hunter * (before.hunter / hunter + STRAYED) ** FAITH
    return before._replace(own=own / own.sum(), hunter=hunter, promise=promise)


def after_their_bid(duel: Duel, before: Beliefs, standing: int, claim: int) -> Beliefs:
    weighed = set(moves_over(duel, standing, now=True).claims) - {standing}
    moves = with_calls(duel, standing, [claim, *duel.raises(standing), *weighed])
    rows, row = Rows([Turn(0, standing, moves)], [START], [START]), 1 + moves.claims.index(claim)
    return before._replace(
        plain=before.plain * plain_mix(duel, 1, rows)[row],
        reader=before.reader * reader_mix(duel, 1, rows, before.heard)[row],
        # With a promise to go by, the search finds the hands with which a hunter would bid so.
        hunter=before.hunter * (readily(duel, 1, claim) if before.promise is None else 1),
    )


def at_face_value(duel: Duel, own: Iterable[int], theirs: Iterable[int]) -> Beliefs:
    """From each side's claims alone, as though both bid what they hold."""
    start = at_the_roll(duel)
    ours = start.own * np.prod([readily(duel, 0, claim) for claim in own], 0)
    read = np.prod([readily(duel, 1, claim) for claim in theirs], 0)
    return Beliefs(ours / ours.sum(), start.plain * read, start.reader * read, start.hunter * read)


def readily(duel: Duel, side: int, claim: int) -> Array:
    return candour(duel.by_hand[side][claim])


def _leanings(duel: Duel) -> tuple[tuple[float, float], tuple[float, float]]:
    """How often it expects plain odds, and then a reader: with two dice each, and with four.

    The more it does, the more it wins from them, and the more a hunter wins from it.
    """
    if duel.short and duel.rules.wild_ones == "never":
        return (0.52, 0.6), (0.09, 0.1)  # Plain odds makes fewest mistakes here.
    if duel.short:
        return (0.34, 0.38), (0.18, 0.26)
    if duel.rules.penalty == "loser_loses_difference":
        return (0.15, 0.15), (0.32, 0.45)  # A game has few rounds for a small edge to tell in.
    return (0.15, 0.15), (0.2, 0.34)
