"""Where each day's bars go, in a box 100 units tall that CSS stretches."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from games.owner.models import Day
from games.owner.selectors.days import DAYS_SHOWN


class Bars(NamedTuple):
    day: Day
    column: int
    players_height: float
    games_height: float


@dataclass(frozen=True)
class DaysChart:
    days: Sequence[Day]  # Oldest first, and today last.
    columns = DAYS_SHOWN

    @property
    def today(self) -> Day:
        return self.days[-1]

    @property
    def first_date(self) -> date:
        return self.today.date - timedelta(days=self.columns - 1)

    @property
    def complete(self) -> bool:
        return len(self.days) == self.columns

    @property
    def scale(self) -> tuple[int, int, int]:
        """Round numbers, from the top down."""
        highest = max(max(day.players, day.games) for day in self.days)
        halves = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5, 6, 8))
        half = next(half for half in halves if 2 * half >= highest)
        return 2 * half, half, 0

    @property
    def bars(self) -> list[Bars]:
        unit = 100 / self.scale[0]
        return [
            Bars(day, (day.date - self.first_date).days, day.players * unit, day.games * unit)
            for day in self.days
        ]
