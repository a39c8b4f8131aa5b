"""Monte Carlo CFR over random tables, with the regrets kept in a network."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.lib.npyio import NpzFile

from games.bots.captain.charts import Array, Charts, Setup, chart, stack
from games.bots.captain.network import Network
from games.bots.captain.optimiser import Soap
from games.bots.captain.selfplay import gradients, play_rounds
from games.engine import PRESETS, InvalidRules, Rules
from games.engine.settings import Value

STEPS = 6000
ROUNDS_A_STEP = 1024
TABLES = 1024
NEW_TABLES_A_STEP = 4  # They replace the oldest.
PRESET_SHARE = 0.75
# The hardest presets come up more often.
PRACTICE = {
    "pirate": 4,
    "pirate-wild": 1,
    "pirate-sum": 1,
    "snyd": 2,
    "classic": 1,
    "dudo": 1,
    "spot-on": 2,
}
# What the network has inputs for. `charts` maps every other setting onto these. They are spelt out
# so that a new setting or preset does not change what a seed trains.
TRAINED: dict[str, Sequence[Value]] = {
    "dice": range(1, 7),
    "faces": range(2, 7),
    "bid_order": ("quantity_first", "face_first", "sum", "aces"),
    "wild_ones": ("never", "always", "until_bid"),
    "bid_ones": (True, False),
    "stair": (False, True),
    "penalty": ("loser_loses_one", "loser_loses_difference", "others_shed_one"),
    "exact_call": ("off", "others_lose_one", "regain_one"),
    "palifico": (False, True),
    "opener": ("loser", "winner", "clockwise"),
}
TABLE_SIZES = {2: 64, 3: 14, 4: 16, 5: 2, 6: 2, 7: 1, 8: 1}
TEMPERATURES = (0.1, 0.02)  # In dice a round, first and last.
LEARNING_RATE = 5e-3
AVERAGED = 0.1  # The average strategy remembers about this much of the training so far.
# Kept out of training, so that play under rules it has never met can be measured.
UNSEEN: list[dict[str, object]] = [
    {"bid_order": "sum", "wild_ones": "until_bid"},
    {"bid_order": "face_first", "faces": 4},
    {"bid_order": "aces", "wild_ones": "always", "stair": True},
    {"penalty": "loser_loses_difference", "exact_call": "others_lose_one"},
]


class Training:
    """Each step draws its own dice and table from the seed, so a resumed run ends the same."""

    def __init__(self, seed: int, steps: int) -> None:
        self.seed, self.steps, self.step = seed, steps, 0
        self.network = Network.untrained(np.random.default_rng(seed))
        self.average = Network([weights.copy() for weights in self.network.weights])
        self.optimisers = [Soap(weights) for weights in self.network.weights]

    def run(self) -> Iterator[int]:
        """Takes the steps that are left, and yields how many are done after each."""
        oldest = self.step * NEW_TABLES_A_STEP
        numbers = sorted(range(oldest, oldest + TABLES), key=lambda number: number % TABLES)
        charts = stack([self._chart(number) for number in numbers])
        while self.step < self.steps:
            self._learn(charts)
            for _ in range(NEW_TABLES_A_STEP):
                for kept, new in zip(charts, self._chart(oldest + TABLES), strict=True):
                    kept[oldest % TABLES] = new[0]
                oldest += 1
            self.step += 1
            yield self.step

    def save(self, path: Path) -> None:
        draft = path.with_name(f"{path.name}.part")
        with draft.open("wb") as file:
            np.savez(file, *self._memory(), run=[self.seed, self.steps], step=self.step)
        draft.replace(path)

    def resume(self, path: Path) -> None:
        with path.open("rb") as file, NpzFile(file) as saved:
            seed, steps = saved["run"]
            if (seed, steps) != (self.seed, self.steps):
                raise ValueError(f"It is from a run of {steps} steps with seed {seed}")
            self.step = int(saved["step"])
            for number, array in enumerate(self._memory()):
                array[:] = saved[f"arr_{number}"]

    def _memory(self) -> list[Array]:
        return [*self.average.weights, *(a for soap in self.optimisers for a in soap.memory)]

    def _chart(self, number: int) -> Charts:
        return chart(random_table(random.Random(f"{self.seed} {number}")))

    def _learn(self, charts: Charts) -> None:
        rng, done = np.random.default_rng([self.seed, self.step + 1]), self.step / self.steps
        hot, cold = TEMPERATURES
        temperature = cold + (hot - cold) * (1 - done) ** 3
        turns, gains = play_rounds(self.network, charts, ROUNDS_A_STEP, rng)
        parts = zip(*gradients(self.network, self.average, turns, gains, temperature), strict=True)
        for optimiser, part in zip(self.optimisers, parts, strict=True):
            optimiser.climb(np.sum(part, 0), LEARNING_RATE * (1 - 0.9 * done), self.step)
        for mean, weights in zip(self.average.weights, self.network.weights, strict=True):
            mean += (weights - mean) / (1 + AVERAGED * self.step)


def random_table(rng: random.Random) -> Setup:
    (slug,) = rng.choices(list(PRACTICE), list(PRACTICE.values()))
    rules = PRESETS[slug].rules if rng.random() < PRESET_SHARE else random_rules(rng)
    (players,) = rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
    # As in a game: everyone starts full, and some dice have been lost since.
    dice = [rules.dice] * players
    for _ in range(rng.randint(0, (rules.dice - 1) * players)):
        dice[rng.choice([seat for seat, held in enumerate(dice) if held > 1])] -= 1
    palifico = rules.palifico and players > 2 and 1 in dice and rng.random() < 0.4
    return Setup(rules, tuple(dice), palifico)


def random_rules(rng: random.Random) -> Rules:
    """Trained settings other than the unseen, most often with a full set of six-sided dice."""
    while True:
        settings = {key: rng.choice(values) for key, values in TRAINED.items()}
        for key, usual in {"dice": 5, "faces": 6, "bid_ones": True}.items():
            if rng.random() < 0.4:
                settings[key] = usual
        if not any(settings.items() >= unseen.items() for unseen in UNSEEN):
            with suppress(InvalidRules):
                return Rules.from_dict(settings)
