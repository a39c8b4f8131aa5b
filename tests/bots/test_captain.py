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
from games.bots.position import Position
from games.engine import PRESETS, Bid, Controller, Raise, Roll, Rules, Table, apply, new_game, view
from tests.engine.playouts import random_rules


def seen(state):
    return view(Table(state, (Controller("someone"),) * len(state.dice)), state.turn)


def after(rules, hands, *bids):
    state = apply(new_game(rules, len(hands)), Roll(hands))
    for bid in bids:
        state = apply(state, Raise(state.turn, Bid(*bid)))
    return state


def mix(state):
    position, legal = (
        Position.of(seen(state)),
        [*state.legal_bids(state.turn), *state.legal_calls(state.turn)],
    )
    (shares,) = policy.strategy(position, legal, [position.hand])
    return dict(zip(legal, shares, strict=True))


def wandering(rules, size, rng):
    """Each turn of a round of low raises, with uneven cups, right up to the highest bid."""
    dice = tuple(rng.randint(1, rules.dice) for _ in range(size))
    state = replace(new_game(rules, size), dice=dice)
    state = apply(state, roll(state, rng))
    yield state
    while bids := state.legal_bids(state.turn):
        state = apply(state, Raise(state.turn, rng.choice(bids[: 2 + len(state.bids)])))
        yield state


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


def test_with_nothing_wild_it_plays_ones_high_as_it_would_sixes():
    usual = mix(after(Rules(), ((2, 3, 4, 5, 5), (3, 3, 6, 6, 6)), (2, 5)))
    # The same hands and bid, with every face moved up by one.
    high = mix(after(Rules(bid_order="ones_high"), ((3, 4, 5, 6, 6), (1, 1, 1, 4, 4)), (2, 6)))
    sixes = sum(share for move, share in usual.items() if move != "liar" and move.face == 6)
    ones = sum(share for move, share in high.items() if move != "liar" and move.face == 1)
    assert ones == pytest.approx(sixes, abs=0.1)
    assert ones > 0.5


def test_it_calls_a_bid_that_cannot_be_true():
    assert mix(after(Rules(dice=2), ((6, 6), (1, 2)), (3, 6)))["liar"] == 1


def test_it_never_doubts_a_bid_that_its_own_hand_makes_true():
    assert mix(after(Rules(dice=3), ((1, 2, 3), (5, 5, 5)), (3, 5)))["liar"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("slug", "games"), [("pirate", 150), ("classic", 40)])
def test_it_beats_plain_odds(slug, games):
    rival = Entrant("plain odds", lambda seen, rng: plain_odds.play(seen))
    match = Match([find_entrant("captain"), rival], PRESETS[slug].rules, games, seed=1)
    assert tally(match)[0].wins.interval[0] > 0.5


def test_what_it_ships_is_small_and_loads_without_pickle():
    files = [policy.WEIGHTS, book.BOOK]
    assert sum(file.stat().st_size for file in files) < 10_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as saved:
            assert len(saved)
            assert all(np.isfinite(array).all() for array in saved.values())
