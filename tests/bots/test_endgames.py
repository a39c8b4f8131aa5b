"""One die each, judged by a best response that walks the engine's own game tree."""

import random

import numpy as np
import pytest

from benchmarks.bots.best_response import ONE_DIE_VALUES, best_response
from games.bots.captain import book
from games.bots.captain.policy import strategy
from games.engine import PRESETS, Rules
from tests.engine.playouts import random_rules

LONG = Rules(dice=1, faces=4, wild_ones="always", stair=True, exact_call="others_lose_one")
NO_SPOT_ON_IN_A_DUEL = Rules(faces=3, exact_call="others_lose_one", exact_by="others")
HIGH_OPENING = Rules(faces=4, bid_order="face_first", least_opening="above_players")
SHIPPED = [
    *(preset.rules for preset in PRESETS.values()),
    *(LONG, LONG.changed({"faces": 3, "bid_order": "ones_high"})),
    *(NO_SPOT_ON_IN_A_DUEL, HIGH_OPENING),
]


def title(rules):
    return f"{rules.faces}-{rules.wild_ones}-{rules.stair}"


def assert_worth(rules, value):
    assert -best_response(rules, strategy, 1) == pytest.approx(value, abs=0.005)
    assert best_response(rules, strategy, 0) == pytest.approx(value, abs=0.005)


@pytest.fixture
def empty_book(monkeypatch, tmp_path):
    monkeypatch.setattr(book, "BOOK", tmp_path / "endgames.npz")
    book.page.cache_clear()
    yield book.BOOK
    book.page.cache_clear()


@pytest.mark.slow
@pytest.mark.parametrize("rules", ONE_DIE_VALUES, ids=title)
def test_the_solver_finds_the_published_value(rules, empty_book):
    book.write(empty_book, [rules])
    assert_worth(rules, ONE_DIE_VALUES[rules])


@pytest.mark.parametrize("rules", SHIPPED, ids=title)
def test_a_best_response_to_the_shipped_strategy_gains_next_to_nothing(rules):
    # The game's value cancels out of the sum, which so bounds the gain in either seat.
    gain = sum(best_response(rules, strategy, seat) for seat in (0, 1))
    assert -1e-9 < gain < 0.02


def test_a_best_response_punishes_a_strategy_that_ignores_its_die():
    def careless(position, legal, hands):
        return np.full((len(hands), len(legal)), 1 / len(legal))

    assert sum(best_response(Rules(faces=3), careless, seat) for seat in (0, 1)) > 0.5


def test_the_book_has_a_page_for_any_rules():
    rng = random.Random(1)
    for rules in [*book.endgames(), *(random_rules(rng) for _ in range(200))]:
        histories, dice, _, _ = book.page(rules)
        assert set(dice[histories == 0]) == set(range(1, rules.faces + 1))
