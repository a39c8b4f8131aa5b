"""SOAP (Vyas and others, 2024): Adam, along the principal axes of the recent gradients."""

import numpy as np

from games.bots.captain.charts import Array

MOMENTUM = 0.85
MEMORY = 0.99
STEPS_BETWEEN_AXES = 20


class Soap:
    """Changes one array of weights in place."""

    def __init__(self, weights: Array) -> None:
        self.weights = np.atleast_2d(weights)
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.spreads = [np.zeros((size, size), np.float32) for size in self.weights.shape]
        self.axes = [np.eye(size, dtype=np.float32) for size in self.weights.shape]

    @property
    def memory(self) -> list[Array]:
        """All that it changes, always in place."""
        return [self.weights, self.mean, self.square, *self.spreads, *self.axes]

    def climb(self, gradient: Array, rate: float, step: int) -> None:
        slope = np.atleast_2d(gradient).astype(np.float32)
        for spread, side in zip(self.spreads, (slope, slope.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if step % STEPS_BETWEEN_AXES == 0:
            self._turn_axes()
        left, right = self.axes
        self.mean += (1 - MOMENTUM) * (slope - self.mean)
        self.square += (1 - MEMORY) * ((left.T @ slope @ right) ** 2 + 1e-6 - self.square)
        rate *= (1 - MEMORY ** (step + 1)) ** 0.5
        self.weights += rate * left @ (left.T @ self.mean @ right / np.sqrt(self.square)) @ right.T

    def _turn_axes(self) -> None:
        before = [axes.copy() for axes in self.axes]
        for axes, spread in zip(self.axes, self.spreads, strict=True):
            axes[:] = np.linalg.eigh(spread.astype(float))[1]
        left, right = ((new.T @ old) ** 2 for new, old in zip(self.axes, before, strict=True))
        self.square[:] = left @ self.square @ right.T
