"""A crew's games, and totals by month, so that standings cost the same however much it plays."""

from datetime import UTC, date, datetime

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models import Game
from games.social.crews.models.crew import Crew


def month_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date().replace(day=1)


class CrewGame(models.Model):
    """A game that was finished at a crew's table."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    crew = models.ForeignKey(Crew, models.CASCADE, related_name="games", db_index=False)
    ended_at = models.DateTimeField()
    counted = models.BooleanField(default=False, help_text="It is in the scores and catches.")

    class Meta:
        indexes = [
            models.Index(fields=["crew", "-ended_at"], name="crew_history"),
            models.Index(fields=["ended_at"], condition=Q(counted=False), name="games_to_count"),
        ]

    def __str__(self) -> str:
        return self.game_id


class MonthlyScore(models.Model):
    """Kept for everyone who plays at the table, and shown while they are a member."""

    crew = models.ForeignKey(Crew, models.CASCADE, related_name="scores", db_index=False)
    month = models.DateField(help_text="Its first day, in UTC.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="crew_scores")
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    rounds_bought = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["crew", "month", "user"], name="one_score_a_month")
        ]

    def __str__(self) -> str:
        return f"MonthlyScore {self.pk}"


class Catch(models.Model):
    """How often one person was right to call another a liar."""

    crew = models.ForeignKey(Crew, models.CASCADE, related_name="catches", db_index=False)
    month = models.DateField(help_text="Its first day, in UTC.")
    caller = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    bidder = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    times = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "catches"
        constraints = [
            models.UniqueConstraint(
                fields=["crew", "month", "caller", "bidder"], name="one_catch_a_month"
            )
        ]

    def __str__(self) -> str:
        return f"Catch {self.pk}"
