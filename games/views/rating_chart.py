"""Where a rating's line goes, in a box 100 units square that CSS stretches."""

from collections.abc import Sequence
from dataclasses import dataclass

STEP = 50  # Both ends of the scale, and so the line between them, get round numbers.


@dataclass(frozen=True)
class RatingChart:
    points: Sequence[int]

    @property
    def games(self) -> int:
        return len(self.points) - 1

    @property
    def lowest(self) -> int:
        return min(self.points)

    @property
    def highest(self) -> int:
        return max(self.points)

    @property
    def scale(self) -> tuple[int, int, int]:
        """From the top down."""
        top, bottom = (self.highest // STEP + 1) * STEP, (self.lowest - 1) // STEP * STEP
        return top, (top + bottom) // 2, bottom

    @property
    def line(self) -> str:
        top, _, bottom = self.scale
        return " ".join(
            f"{100 * game / self.games:.1f},{100 * (top - points) / (top - bottom):.1f}"
            for game, points in enumerate(self.points)
        )
