"""A small network that stands in for CFR's table of regrets.

Every face goes through the same layers, and hears of the others through their mean, so what is
learned about one face or one ruleset carries over to the rest.
"""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import FACES, Array
from games.bots.captain.rounds import LIAR, RUNGS
from games.bots.captain.sight import FACE_FEATURES, TABLE_FEATURES, Sight

WIDTHS = (96, 64, 64)
OUTPUTS = RUNGS + 3  # For each face: its raises, the two calls on it, and the position's value.
GAIN = 3


class Verdict(NamedTuple):
    regrets: Array  # [move], in units of the temperature.
    value: Array
    inputs: list[tuple[Array, Array]]  # To each layer.


class Network:
    def __init__(self, weights: list[Array]) -> None:
        """Three arrays a layer: for a face's own features, for the shared ones, and a bias."""
        self.weights = weights

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> "Network":
        weights = []
        for layer, (wide, next_wide) in enumerate(pairwise((FACE_FEATURES, *WIDTHS, OUTPUTS))):
            shared = wide if layer else TABLE_FEATURES
            scale = (0.05 if layer == len(WIDTHS) else 1.2) / wide**0.5
            weights += [
                rng.normal(0, scale, (wide, next_wide)),
                rng.normal(0, scale / 2, (shared, next_wide)),
                np.zeros(next_wide),
            ]
        return cls([array.astype(np.float32) for array in weights])

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as saved:
            return cls([saved[f"arr_{n}"] for n in range(len(saved))])

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, *self.weights)

    def judge(self, sight: Sight) -> Verdict:
        own, shared, inputs = sight.by_face, sight.overall, []
        for layer in range(len(self.weights) // 3):
            if layer:
                np.maximum(own, 0, out=own)
                shared = np.einsum("rfw->rw", own) / FACES
            inputs.append((own, shared))
            for_own, for_shared, bias = self.weights[3 * layer : 3 * layer + 3]
            own = (_rows(own) @ for_own).reshape(len(own), FACES, -1)
            own += (shared @ for_shared + bias)[:, None]
        calls = own[np.arange(len(own)), sight.face, RUNGS:-1]
        regrets = np.concatenate([own[..., :RUNGS].reshape(-1, LIAR), calls], 1)
        return Verdict(GAIN * regrets, own[..., -1].mean(1), inputs)

    def gradient(self, sight: Sight, verdict: Verdict, regrets: Array, value: Array) -> list[Array]:
        """The change of weights that moves a verdict's regrets and value in the given direction."""
        size = len(value)
        push: Array = np.zeros((size, FACES, OUTPUTS), np.float32)
        push[..., :RUNGS] = GAIN * regrets[:, :LIAR].reshape(size, FACES, RUNGS)
        push[np.arange(size), sight.face, RUNGS:-1] = GAIN * regrets[:, LIAR:]
        push[..., -1] = value[:, None] / FACES
        gradient: list[Array] = []
        for layer, (own, shared) in reversed(list(enumerate(verdict.inputs))):
            summed = np.einsum("rfw->rw", push)
            gradient[:0] = [_rows(own).T @ _rows(push), shared.T @ summed, summed.sum(0)]
            if layer:
                for_own, for_shared, _ = self.weights[3 * layer : 3 * layer + 3]
                push = (_rows(push) @ for_own.T).reshape(own.shape)
                push += (summed @ for_shared.T / FACES)[:, None]
                push *= own > 0
        return gradient


def hedge(regrets: Array, allowed: Array) -> Array:
    """Hedge: a move's weight grows exponentially with the regret of not having made it."""
    regrets = np.where(allowed, regrets, -np.inf)
    # The floor keeps weights out of the denormal range, where arithmetic crawls.
    weights = np.exp(np.maximum(regrets - regrets.max(1, keepdims=True), -30)) * allowed
    shares: Array = weights / weights.sum(1, keepdims=True)
    return shares


def _rows(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1])
