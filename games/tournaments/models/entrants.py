"""Who is in a tournament, and where they sat in each round."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Game
from games.tournaments.models.tournament import Tournament


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def admitted(self) -> Self:
        return self.exclude(status=Entrant.Status.REMOVED)

    def expected(self) -> Self:
        """Those who may yet be given a seat."""
        statuses = (Entrant.Status.IN, Entrant.Status.SITTING_OUT, Entrant.Status.ABSENT)
        return self.filter(tournament__ended_at=None, status__in=statuses)


class Entrant(models.Model):
    class Status(models.TextChoices):
        IN = "in", _("Playing")
        SITTING_OUT = "sitting_out", _("Sitting one out")  # The next round, by choice.
        ABSENT = "absent", _("Away")  # Missed a game, and is not seated until they are back.
        OUT = "out", _("Knocked out")
        LEFT = "left", _("Left")
        REMOVED = "removed", _("Removed")

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="entries")
    program = models.BooleanField(default=False, help_text="Came by the API.")
    status = models.CharField(max_length=11, choices=Status, default=Status.IN)
    joined_at = models.DateTimeField(default=timezone.now)

    # Set as the tournament finishes.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)

    objects = EntrantQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="once_in_a_tournament")
        ]

    def __str__(self) -> str:
        return f"Entrant {self.pk}"


class Heat(models.Model):
    """One table's game in one round."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        SCORED = "scored"
        VOID = "void"  # The tournament was ended first.

    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="heat")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="heats", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField("table")
    final = models.BooleanField(default=False)
    status = models.CharField(max_length=7, choices=Status, default=Status.PLAYING)
    cut_at = models.DateTimeField(
        null=True, blank=True, help_text="Once time is called, when its last hand is cut short."
    )

    class Meta:
        verbose_name = "table"
        ordering = ["round", "number"]
        indexes = [
            models.Index(fields=["status"], condition=Q(status="playing"), name="heats_in_play")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "number"], name="one_heat_at_a_table"
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.number}"


class Placing(models.Model):
    """An entrant's part in one round: a seat in a heat, or else a bye."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="placings", db_index=False)
    round = models.PositiveSmallIntegerField()
    heat = models.ForeignKey(Heat, models.CASCADE, null=True, related_name="placings")
    seat = models.PositiveSmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, help_text="Empty until it is scored.")
    missed = models.BooleanField(default=False, help_text="They were set aside as away for it.")
    goes_on = models.BooleanField(default=False, help_text="To a knockout's next round.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entrant", "round"], name="one_seat_in_a_round")
        ]

    def __str__(self) -> str:
        return f"Placing {self.pk}"
