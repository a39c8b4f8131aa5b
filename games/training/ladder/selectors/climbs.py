"""How far someone has climbed."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from django.db.models import Count, Min, Q
from django.utils.translation import gettext

from games.bots import LEVELS
from games.bots.rungs import RUNGS
from games.training.ladder.models import Duel


@dataclass(frozen=True)
class Opponent:
    """A bot as one person knows it."""

    level: str
    number: int  # Of its rung, from 1 at the foot.
    open: bool
    played: int = 0
    won: int = 0
    first_beaten: datetime | None = None

    @property
    def name(self) -> str:
        return gettext(LEVELS[self.level].name)

    @property
    def blurb(self) -> str:
        return gettext(LEVELS[self.level].blurb)

    @property
    def rating(self) -> int:
        return RUNGS[self.level].rating

    @property
    def lost(self) -> int:
        return self.played - self.won

    # Pages get a habit only from here, so none can give it away too soon.

    @property
    def habit(self) -> str:
        return gettext(RUNGS[self.level].habit) if self.won else ""

    @property
    def punish(self) -> str:
        return gettext(RUNGS[self.level].punish) if self.won else ""


@dataclass(frozen=True)
class Climb:
    opponents: tuple[Opponent, ...]  # Weakest first.

    @property
    def played(self) -> int:
        return sum(opponent.played for opponent in self.opponents)

    @property
    def beaten(self) -> int:
        return sum(opponent.won > 0 for opponent in self.opponents)

    @property
    def next(self) -> Opponent | None:
        """None once they have all been beaten."""
        return next((opponent for opponent in self.opponents if not opponent.won), None)

    @property
    def top(self) -> Opponent:
        return self.opponents[-1]

    def opponent(self, level: str) -> Opponent | None:
        return next((opponent for opponent in self.opponents if opponent.level == level), None)

    def above(self, level: str) -> Opponent | None:
        return next((up for one, up in pairwise(self.opponents) if one.level == level), None)


def climb_of(user_id: int | None) -> Climb:
    """A visitor stands at the foot."""
    duels = Duel.objects.filter(climber=user_id) if user_id else Duel.objects.none()
    rows = duels.values_list("level").annotate(
        Count("pk"), wins=Count("pk", filter=Q(won=True)), first=Min("ended_at", filter=Q(won=True))
    )
    records = {level: record for level, *record in rows}
    opponents: list[Opponent] = []
    for number, level in enumerate(RUNGS, 1):
        is_open = not opponents or opponents[-1].won > 0
        opponents.append(Opponent(level, number, is_open, *records.get(level, ())))
    return Climb(tuple(opponents))
