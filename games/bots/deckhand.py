"""A beginner: bids what it holds, guesses at averages, and pays no heed to other people's bids."""

import random
from math import sqrt

from games.bots.position import Choice, Position, interruption_by, move_by
from games.engine import Bid, MoveDict, View
from games.engine.entries import CallKind

FORGETS_WILD_ONES = 0.3
GUESS_ERROR = 0.8  # In dice: how far its guess at a count strays.
TRIES_SPOT_ON = 0.1
SHOUTS_SPOT_ON = 0.05  # Out of turn, where the chance comes more often.
OUTRAGEOUS = 0.9  # How far above its guess a bid must be, over the root of the dice in play.


def play(view: View, rng: random.Random | None = None) -> MoveDict:
    return move_by(_decide, view, rng)


def interrupt(view: View, rng: random.Random | None = None) -> MoveDict | None:
    return interruption_by(_decide_off_turn, view, rng)


def _decide(position: Position, legal: list[Choice], rng: random.Random) -> Choice:
    guesses = _guesses(position, rng, remembers=rng.random() > FORGETS_WILD_ONES)
    bids = [choice for choice in legal if isinstance(choice, Bid)]
    if standing := position.standing:
        doubt = standing.quantity - guesses[standing.face]
        if "exact" in legal and abs(doubt) < 0.5 and rng.random() < TRIES_SPOT_ON:
            return "exact"
        if doubt > 0.5 or not bids:
            return "liar"
    return max(bids, key=lambda bid: guesses[bid.face] - bid.quantity)


def _decide_off_turn(
    position: Position, calls: list[CallKind], rng: random.Random
) -> CallKind | None:
    quantity, face = position.bids[-1].bid
    # Were it to forget wild ones here, it would cut short nearly every round.
    doubt = quantity - _guesses(position, rng, remembers=True)[face]
    if "liar" in calls and doubt > OUTRAGEOUS * sqrt(sum(position.dice)):
        return "liar"
    short = len(position.hand) < position.rules.dice
    tempted = "exact" in calls and (short or position.rules.exact_call != "regain_one")
    return "exact" if tempted and abs(doubt) < 0.5 and rng.random() < SHOUTS_SPOT_ON else None


def _guesses(position: Position, rng: random.Random, *, remembers: bool) -> dict[int, float]:
    """How many of each face it feels there are. It never thinks of stairs."""
    hand, faces = position.hand, position.rules.faces
    hidden = sum(position.dice) - len(hand)
    error = rng.gauss(0, GUESS_ERROR)
    guesses = {}
    for face in range(1, faces + 1):
        counting = {face, 1} if remembers and position.wild(face) else {face}
        held = sum(die in counting for die in hand)
        guesses[face] = held + hidden * len(counting) / faces + error
    return guesses
