import random
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.bots import plain_odds
from games.arena.matches import Match, roll
from games.arena.players import Entrant, find_entrant
from games.arena.scores import tally
from games.bots import LEVELS, choose
from games.bots.captain import book, policy
from games.bots.captain.training import UNSEEN
from games.engine import PRESETS, Rules
from tests.bots.positions import after, mix, seen, wandering
from tests.engine.playouts import random_rules


@pytest.mark.parametrize("seed", range(70))
def test_it_has_a_mix_of_legal_moves_wherever_others_have_led_the_bidding(seed):
    rng = random.Random(seed)
    rules = Rules.from_dict(UNSEEN[seed] | {"dice": 3}) if seed < len(UNSEEN) else random_rules(rng)
    for state in wandering(rules, 2 + seed % 7, rng):
        shares = list(mix(state).values())
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("slug", PRESETS)
def test_the_hidden_dice_do_not_change_a_move(level, slug):
    rng = random.Random(slug)
    for dice, size in [(1, 2), (4, 3)]:
        for state in wandering(replace(PRESETS[slug].rules, dice=dice), size, rng):
            hands = list(roll(state, rng).hands)
            hands[state.turn] = state.hands[state.turn]
            twins = (state, replace(state, hands=tuple(hands)))
            first, second = (choose(level, seen(twin), random.Random(1)) for twin in twins)
            assert first == second


def test_with_nothing_wild_the_network_plays_ones_high_as_it_would_sixes():
    usual = mix(after(Rules(), ((2, 3, 4, 5, 5), (3, 3, 6, 6, 6), (1, 1, 2, 3, 4)), (2, 5)))
    # The same hands and bid, with every face moved up by one.
    hands = ((3, 4, 5, 6, 6), (1, 1, 1, 4, 4), (2, 2, 3, 4, 5))
    high = mix(after(Rules(bid_order="ones_high"), hands, (2, 6)))
    sixes = sum(share for move, share in usual.items() if move != "liar" and move.face == 6)
    ones = sum(share for move, share in high.items() if move != "liar" and move.face == 1)
    assert ones == pytest.approx(sixes, abs=0.1)
    assert ones > 0.5


@pytest.mark.parametrize("others", [(), ((3, 4),)])
def test_it_calls_a_bid_that_cannot_be_true(others):
    too_many = 3 + 2 * len(others)
    assert mix(after(Rules(dice=2), ((6, 6), (1, 2), *others), (too_many, 6)))["liar"] == 1


@pytest.mark.parametrize("others", [(), ((3, 4, 4),)])
def test_it_never_doubts_a_bid_that_its_own_hand_makes_true(others):
    assert mix(after(Rules(dice=3), ((1, 2, 3), (5, 5, 5), *others), (3, 5)))["liar"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("slug", "size", "games"), [("snyd", 2, 40), ("pirate", 3, 40)])
def test_it_beats_plain_odds(slug, size, games):
    rival = Entrant("plain odds", lambda seen, rng: plain_odds.play(seen))
    match = Match([find_entrant("captain"), *[rival] * (size - 1)], PRESETS[slug].rules, games, 1)
    assert tally(match)[0].wins.interval[0] > 1 / size


def test_what_it_ships_is_small_and_loads_without_pickle():
    files = [policy.WEIGHTS, book.BOOK]
    assert sum(file.stat().st_size for file in files) < 10_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as saved:
            assert len(saved)
            assert all(np.isfinite(array).all() for array in saved.values())
