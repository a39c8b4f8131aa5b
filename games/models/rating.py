from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils.translation import pgettext_lazy

# OpenSkill's prior, and the scale on which people see it.
FIRST_MU = 25.0
FIRST_SIGMA = FIRST_MU / 3
FIRST_POINTS = 1500
POINTS_PER_MU = 40
PROVISIONAL_GAMES = 10

# Two accounts cannot feed one another: only so many of their games in this time are rated.
RATED_MEETINGS = 3
MEETINGS_REMEMBERED = timedelta(hours=24)


def is_rated(meeting: int) -> bool:
    """A game that could not be rated is meeting 0."""
    return 0 < meeting <= RATED_MEETINGS


def mu_of(points: int) -> float:
    return FIRST_MU + (points - FIRST_POINTS) / POINTS_PER_MU


class Pool(models.TextChoices):
    DUEL = "duel", pgettext_lazy("rating pool", "Duels")
    TABLE = "table", pgettext_lazy("rating pool", "Tables")
    PROGRAM_DUEL = "program_duel", pgettext_lazy("rating pool", "Programs: duels")
    PROGRAM_TABLE = "program_table", pgettext_lazy("rating pool", "Programs: tables")

    @classmethod
    def of(cls, players: int, *, programs: bool) -> "Pool":
        if programs:
            return cls.PROGRAM_DUEL if players == 2 else cls.PROGRAM_TABLE
        return cls.DUEL if players == 2 else cls.TABLE


class Skill(models.Model):
    """What OpenSkill believes of a player, and the points that people see."""

    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.points}{'?' if self.provisional else ''}"

    @property
    def points(self) -> int:
        return round(FIRST_POINTS + POINTS_PER_MU * (self.mu - FIRST_MU))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rating(Skill):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    pool = models.CharField(max_length=20, choices=Pool)

    class Meta:
        indexes = [models.Index(fields=["pool", "-mu"], name="leaderboard")]
        constraints = [models.UniqueConstraint(fields=["user", "pool"], name="one_rating_a_pool")]
