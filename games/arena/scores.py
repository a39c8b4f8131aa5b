"""What a match shows, and how surely."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from games.engine import State

Z_95 = 1.96


class Finish(NamedTuple):
    win: Fraction  # First place, split equally among ties.
    buys: bool  # The round: as the liar of a shedding game, or for the most marks.

    @classmethod
    def of(cls, end: State, seat: int) -> "Finish":
        return cls(Fraction(end.places[seat] == 1, end.places.count(1)), seat in end.buyers)


@dataclass(frozen=True)
class Share:
    count: float
    games: int

    @property
    def rate(self) -> float:
        return self.count / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Split wins vary less than whole ones, so it errs wide."""
        pull = Z_95**2 / self.games
        middle = (self.rate + pull / 2) / (1 + pull)
        reach = (pull * self.rate * (1 - self.rate) + pull**2 / 4) ** 0.5 / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({100 * low:.1f} to {100 * high:.1f})"


@dataclass(frozen=True)
class Score:
    wins: Share
    buys: Share


def tally(games: Iterable[Sequence[Finish]]) -> list[Score]:
    """A score for each entrant."""
    return [
        Score(
            wins=Share(float(sum(finish.win for finish in finishes)), len(finishes)),
            buys=Share(sum(finish.buys for finish in finishes), len(finishes)),
        )
        for finishes in zip(*games, strict=True)
    ]
