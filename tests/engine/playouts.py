"""Whole games played at random, under any valid settings."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import product

from hypothesis import settings
from hypothesis import strategies as st

from games.engine import (
    PRESETS,
    Call,
    Controller,
    InvalidRules,
    Leave,
    Raise,
    Roll,
    Rules,
    Table,
    Time,
    apply,
    entry_as_dict,
    new_game,
)
from games.engine.dice import Shaker, seal
from games.engine.settings import RULESET_SETTINGS

NAMES = ["anne", "jack", "mary", "will", "grace", "edward", "ching", "henry"]


def every_rules(*keys, **fixed):
    """Each valid combination of these settings. All of them together would make millions."""
    for values in product(*(RULESET_SETTINGS[key].choices for key in keys)):
        with suppress(InvalidRules):
            yield Rules(**dict(zip(keys, values, strict=True)), **fixed)


def random_rules(rng):
    """Any valid settings. They change one at a time, so none is crowded out by what it needs."""
    rules = Rules()
    for key in rng.choices(list(RULESET_SETTINGS), k=4 * len(RULESET_SETTINGS)):
        with suppress(InvalidRules):
            rules = replace(rules, **{key: rng.choice(list(RULESET_SETTINGS[key].choices))})
    return rules


def some_rules(count):
    """The presets, and then always the same random ones."""
    presets = [preset.rules for preset in PRESETS.values()]
    return presets + [random_rules(random.Random(n)) for n in range(count - len(presets))]


any_rules = st.integers(0, 2**32).map(random.Random).map(random_rules)
any_game = st.tuples(any_rules, st.integers(2, 8), st.integers(0, 2**32))
any_game_aloud = any_game.map(lambda game: (replace(game[0], aloud=True), *game[1:]))


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def seed_of(number):
    return f"{number:064x}"


def playout(rules, players, number, leaving=0.01):
    """Each entry of a game, with the state after it."""
    rng, state, shaker = random.Random(number), new_game(rules, players), Shaker(seed_of(number))
    while not state.over:
        entry = _any_entry(state, shaker, rng, leaving)
        state = apply(state, entry)
        shaker = shaker if isinstance(entry, Roll) else shaker.after(entry)
        yield entry, state


def _any_entry(state, shaker, rng, leaving):
    if rng.random() < leaving:
        return Leave(rng.choice(state.seats_in))
    if not state.hands:
        return shaker.roll(state)
    seat = state.turn
    if state.rules.aloud:
        last = state.bids[-1].seat if state.bids else None
        seat = rng.choice([other for other in state.seats_in if other != last])
    if state.interrupters and rng.random() < 0.2:
        seat = rng.choice(state.interrupters)
    bids = state.legal_bids(seat)
    if state.bids and (not bids or rng.random() < 0.35):
        return Call(seat, rng.choice(state.legal_calls(seat)))
    # Mostly small raises, so that bids are often true and sometimes exact.
    return Raise(seat, rng.choice(bids[:8] if rng.random() < 0.8 else bids))


def random_record(rules=PRESETS["pirate"].rules, players=2, number=0, leaving=0.01):
    return {
        "format": 1,
        "rules": rules.as_dict(),
        "players": NAMES[:players],
        "seed": seed_of(number),
        "seal": seal(seed_of(number)),
        "log": [entry_as_dict(entry) for entry, _ in playout(rules, players, number, leaving)],
    }


def record_ended_on_time(rules, players, number):
    """A random game, cut at a random moment between two of its rounds, or before the first."""
    record = random_record(rules, players, number, leaving=0.05)
    log = record["log"]
    between = [at for at in range(len(log)) if not at or log[at - 1]["type"] not in ("roll", "bid")]
    return record | {"log": [*log[: random.Random(number).choice(between)], entry_as_dict(Time())]}


def table_of(state, **fields):
    """The state at a table that is not holding for a reveal."""
    phase = "over" if state.over else "bidding" if state.hands else "rolling"
    controllers = tuple(map(Controller, NAMES[: len(state.dice)]))
    return Table(state, controllers, **{"phase": phase} | fields)
