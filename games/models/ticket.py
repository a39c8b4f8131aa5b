from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

LIFETIME = timedelta(seconds=30)
# The waiting page polls every second. After this long it has been closed, or its phone is asleep.
PAGE_SILENCE = timedelta(seconds=4)


class TicketQuerySet(models.QuerySet["Ticket"]):
    def waiting(self) -> Self:
        return self.filter(
            Q(ruleset__listed=True) | Q(user__is_staff=True),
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
    ruleset = models.ForeignKey("Ruleset", models.CASCADE, related_name="+", db_index=False)
    size = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty for any.")
    game = models.ForeignKey("Game", models.CASCADE, null=True, blank=True, related_name="+")
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    objects = TicketQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "program"], name="one_ticket_each")]

    def __str__(self) -> str:
        return f"{self.user} for {self.ruleset}"

    @property
    def waiting(self) -> bool:
        return self.game_id is None

    @property
    def seconds_waited(self) -> float:
        return (timezone.now() - self.joined_at).total_seconds()
