"""Who caught whom lying in one game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from games.engine import Rules, apply, new_game
from games.engine.entries import Call, Entry, Raise
from games.engine.settling import settle_call


def catches_in(rules: Rules, players: int, log: Iterable[Entry]) -> Counter[tuple[int, int]]:
    """The right liar calls, by the seats of caller and bidder.

    Checking bids is nearly all the work of a replay. These were checked when they were made, so
    they are only collected, and the engine is asked once a round.
    """
    state, caught = new_game(rules, players), Counter[tuple[int, int]]()
    bids: list[Raise] = []
    for entry in log:
        if isinstance(entry, Raise):
            bids.append(entry)
            continue
        if isinstance(entry, Call):
            state = settle_call(replace(state, bids=tuple(bids)), entry)
            if entry.kind == "liar" and state.reveal and state.reveal.caller_was_right:
                caught[entry.seat, bids[-1].seat] += 1
        else:
            state = apply(state, entry)
        bids = []
    return caught
