from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, Q
from django.utils import timezone

from games.models.ruleset import Ruleset

LIFETIME = timedelta(seconds=30)
# The waiting page polls every second. After this long it has been closed, or its phone is asleep.
PAGE_SILENCE = timedelta(seconds=4)
# For someone who took any game to read its rules, from the moment that they are shown.
READING_TIME = timedelta(seconds=30)
# For the rest of their table to wait. It allows for the rules to reach the reader's page.
LONGEST_HOLD = READING_TIME + timedelta(seconds=5)


class TicketQuerySet(models.QuerySet["Ticket"]):
    def waiting(self) -> Self:
        on_trial = Q(user__is_staff=True, any_game=False)
        some_game = Q(Exists(Ruleset.objects.filter(listed=True)), ruleset=None)
        return self.filter(
            Q(ruleset__listed=True) | on_trial | some_game,
            game=None,
            user__is_active=True,
            seen_at__gt=timezone.now() - LIFETIME,
        )

    def ready(self) -> Self:
        """Waiting, with someone there to take the seat."""
        attended = Q(program=True) | Q(seen_at__gt=timezone.now() - PAGE_SILENCE)
        return self.waiting().filter(attended)


class Ticket(models.Model):
    """A place in the queue for a quick match, and then the way to that match."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tickets", db_index=False
    )
    program = models.BooleanField(default=False, help_text="Queued by the API.")
    any_game = models.BooleanField(default=False, db_default=False)
    ruleset = models.ForeignKey(
        Ruleset,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="Empty until a game is found for someone who takes any.",
    )
    size = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty for any.")
    game = models.ForeignKey("Game", models.CASCADE, null=True, blank=True, related_name="+")
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    reading_until = models.DateTimeField(
        null=True, blank=True, help_text="Empty until the rules have been shown."
    )
    party = models.UUIDField(
        null=True, blank=True, help_text="Shared by those who are held while one of them reads."
    )
    held_until = models.DateTimeField(null=True, blank=True)
    bot = models.CharField(
        max_length=20, blank=True, db_default="", help_text="The level to play after reading."
    )

    objects = TicketQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "program"], name="one_ticket_each")]

    def __str__(self) -> str:
        return f"{self.user} for {self.ruleset or 'any game'}"

    @property
    def waiting(self) -> bool:
        return self.game_id is None

    @property
    def seconds_waited(self) -> float:
        return (timezone.now() - self.joined_at).total_seconds()

    @property
    def shows_rules(self) -> bool:
        """The queue has chosen its game."""
        return self.any_game and self.ruleset_id is not None

    def is_reading(self, now: datetime) -> bool:
        return self.shows_rules and (self.reading_until is None or now < self.reading_until)

    def holds_party(self, now: datetime) -> bool:
        return self.is_reading(now) and self.held_until is not None and now < self.held_until
