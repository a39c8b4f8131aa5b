"""Choices played out between bots, as a check that owes nothing to the appraisal."""

import random
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.bots.position import Choice, Position
from games.engine import Bid, Call, Raise, State, apply
from games.engine.entries import Hand
from games.review.puzzles.positions import PLAYER, move_of

TRIES = 3  # Hands that are tried on each bid, for each deal that is wanted.
FEWEST = 10  # If fewer of them make the bid, too little is known of the hands that would.


class Lead(NamedTuple):
    """How much more often one choice wins the round than another."""

    mean: float
    error: float  # Its standard error, from the deals and from the few hands that they draw on.


def leads(
    position: Position,
    best: Choice,
    others: Sequence[Choice],
    deals: int,
    rng: random.Random,
    against: str = PLAYER,
) -> list[Lead] | None:
    """Of `best` over each of the others, on the same deals. None if that bot would not bid so."""
    assert position.seat is not None
    cups, narrowest = {position.seat: [position.hand]}, deals * TRIES
    for seat in position.others:
        cups[seat], kept = _hands(position, seat, against, deals * TRIES, rng)
        if (narrowest := min(narrowest, kept)) < FEWEST:
            return None
    states = [
        _before_bid(position, len(position.bids), {s: rng.choice(cups[s]) for s in cups})
        for _ in range(deals)
    ]
    ours, *rest = (
        [_wins(state, choice, against, rng) for state in states] for choice in (best, *others)
    )
    gaps = ([won - also for won, also in zip(ours, theirs, strict=True)] for theirs in rest)
    return [Lead(fmean(gap), stdev(gap) * sqrt(1 / deals + 1 / narrowest)) for gap in gaps]


def _hands(
    position: Position, seat: int, bot: str, tries: int, rng: random.Random
) -> tuple[list[Hand], int]:
    """Random hands with which the bot made all the seat's bids, and the fewest that made one."""
    faces = range(1, position.rules.faces + 1)
    hands = [tuple(rng.choices(faces, k=position.dice[seat])) for _ in range(tries)]
    kept = tries
    for number, made in enumerate(position.bids):
        if made.seat == seat:
            hands = [
                hand
                for hand in (hands if len(hands) == tries else rng.choices(hands, k=tries))
                if move_of(bot, _before_bid(position, number, {seat: hand}), rng) == made
            ]
            if (kept := min(kept, len(hands))) < FEWEST:
                break
    return hands, kept


def _before_bid(position: Position, number: int, hands: Mapping[int, Hand]) -> State:
    seats, bids = range(len(position.dice)), position.bids
    return State(
        position.rules,
        position.dice,
        places=(None,) * len(seats),
        turn=bids[number].seat if number < len(bids) else position.seat,
        round=1,
        hands=tuple(hands.get(seat, ()) for seat in seats),
        bids=bids[:number],
        palifico=position.palifico,
        marks=position.marks,
    )


def _wins(state: State, choice: Choice, against: str, rng: random.Random) -> bool:
    """Whether the seat on turn is not the round's loser, if it plays on as a Bosun."""
    seat = state.turn
    assert seat is not None
    state = apply(state, Raise(seat, choice) if isinstance(choice, Bid) else Call(seat, choice))
    while state.hands:
        state = apply(state, move_of(PLAYER if state.turn == seat else against, state, rng))
    reveal = state.reveal
    assert reveal
    if reveal.call == "exact":
        return reveal.caller != seat or reveal.caller_was_right
    return reveal.loser != seat
