"""Monte Carlo CFR over random tables, with the regrets kept in a network."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress

import numpy as np

from games.bots.captain.charts import Array, Table, chart, stack
from games.bots.captain.network import Network
from games.bots.captain.selfplay import gradients, play_rounds
from games.engine import PRESETS, InvalidRules, Rules
from games.engine.settings import SETTINGS

STEPS = 20_000
ROUNDS_A_STEP = 768
TABLES = 512
NEW_TABLES_A_STEP = 2
PRESET_SHARE = 0.7
TABLE_SIZES = {2: 60, 3: 14, 4: 18, 5: 3, 6: 3, 7: 1, 8: 1}
TEMPERATURES = (0.15, 0.025)  # In dice a round, first and last.
LEARNING_RATE = 2e-3


def train(
    seed: int, steps: int = STEPS, progress: Callable[[range], Iterable[int]] = iter
) -> Network:
    rng, table_rng = np.random.default_rng(seed), random.Random(seed)
    network = Network.untrained(rng)
    adam = Adam(network.weights)
    charts = stack([chart(random_table(table_rng)) for _ in range(TABLES)])
    for step in progress(range(steps)):
        for slot in rng.integers(TABLES, size=NEW_TABLES_A_STEP):
            for kept, new in zip(charts, chart(random_table(table_rng)), strict=True):
                kept[slot] = new[0]
        done = step / steps
        hot, cold = TEMPERATURES
        temperature = cold + (hot - cold) * (1 - done) ** 3
        turns, gains = play_rounds(network, charts, ROUNDS_A_STEP, rng)
        parts = zip(*gradients(network, turns, gains, temperature), strict=True)
        adam.step([np.sum(part, 0) for part in parts], LEARNING_RATE * (1 - done))
    return network


def random_table(rng: random.Random) -> Table:
    preset = rng.choice(list(PRESETS.values()))
    rules = preset.rules if rng.random() < PRESET_SHARE else random_rules(rng)
    (players,) = rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
    # As in a game: everyone starts full, and some dice have been lost since.
    dice = [rules.dice] * players
    for _ in range(rng.randint(0, (rules.dice - 1) * players)):
        dice[rng.choice([seat for seat, held in enumerate(dice) if held > 1])] -= 1
    palifico = rules.palifico and players > 2 and 1 in dice and rng.random() < 0.4
    return Table(rules, tuple(dice), palifico)


def random_rules(rng: random.Random) -> Rules:
    """Any valid rules, but most often with a full set of six-sided dice."""
    while True:
        settings = {key: rng.choice(list(setting.choices)) for key, setting in SETTINGS.items()}
        for key, usual in {"dice": 5, "faces": 6, "bid_ones": True}.items():
            if rng.random() < 0.4:
                settings[key] = usual
        with suppress(InvalidRules):
            return Rules.from_dict(settings)


class Adam:
    """Kingma and Ba's optimiser, climbing."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights
        self.means = [np.zeros_like(array) for array in weights]
        self.squares = [np.zeros_like(array) for array in weights]
        self.steps = 0

    def step(self, gradient: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.8**self.steps)
        for weights, mean, square, slope in zip(
            self.weights, self.means, self.squares, gradient, strict=True
        ):
            mean += 0.2 * (slope - mean)
            square += 0.01 * (slope**2 + 1e-12 - square)
            weights += rate * mean / np.sqrt(square)
