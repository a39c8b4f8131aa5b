from datetime import timedelta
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
READING_TIME = timedelta(minutes=3)
# The most that is left of it once other people are held for them.
HURRIED_READING_TIME = timedelta(seconds=30)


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
        """Waiting, with someone there to take the seat.

        A reader keeps their table through a silence, since the rules may be slow to load.
        """
        now = timezone.now()
        attended = Q(program=True) | Q(seen_at__gt=now - PAGE_SILENCE)
        reading = Q(reading_until=None) | Q(reading_until__gt=now)
        return self.waiting().filter(attended | Q(reading, any_game=True, held=True))


class Ticket(models.Model):
    """A place in the queue for a quick match, and then the way to that match."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tickets", db_index=False
    )
    program = models.BooleanField(default=False, help_text="Queued by the API.")
    any_game = models.BooleanField(
        default=False,
        db_default=False,
        help_text="The queue chooses its ruleset, and may change it.",
    )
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
    # Moved on by the time that its owner spends reading alone, which is not waiting.
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    reading_until = models.DateTimeField(
        null=True,
        blank=True,
        help_text="When its owner's time to read the rules ends. Empty until they are shown.",
    )
    held = models.BooleanField(
        default=False,
        db_default=False,
        help_text="It has a table with other people, which starts once all have read the rules.",
    )
    bot = models.CharField(
        max_length=20,
        blank=True,
        db_default="",
        help_text="The level, if its owner asked for bots and must first read the rules.",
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

    @property
    def reading_time(self) -> timedelta:
        return HURRIED_READING_TIME if self.held else READING_TIME

    @property
    def is_reading(self) -> bool:
        until = self.reading_until
        return self.shows_rules and (until is None or timezone.now() < until)
