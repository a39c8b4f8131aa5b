from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.dates import WEEKDAYS

from games.engine.clocks import LIVE
from games.models import Ruleset
from games.tournaments.models.tournament import Plan


class Weekly(Plan):
    """What staff have set to be played every week. Each week's is a tournament of its own."""

    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="weeklies")
    turn_seconds = models.PositiveSmallIntegerField(
        "turn clock",
        null=True,
        blank=True,
        validators=[MinValueValidator(LIVE.shortest), MaxValueValidator(LIVE.longest)],
        help_text="In seconds. Left empty, it is the ruleset's.",
    )
    listed = models.BooleanField(
        default=True, help_text="Shown to everyone. Otherwise, players need each week's link."
    )
    weekday = models.PositiveSmallIntegerField(choices=WEEKDAYS)
    time = models.TimeField(help_text="On the clock in its time zone, summer and winter.")
    time_zone = models.CharField(max_length=64, default="UTC")
    active = models.BooleanField(
        "on",
        default=True,
        help_text="Clear this to open no more. One that is already open is still played.",
    )

    class Meta:
        verbose_name = "weekly tournament"

    def __str__(self) -> str:
        return self.name

    def start_after(self, moment: datetime) -> datetime:
        """A time that the clocks skip comes an hour later, and one that they repeat comes once."""
        zone = ZoneInfo(self.time_zone)
        day = moment.astimezone(zone).date() - timedelta(days=1)  # A skipped time can be tomorrow.
        day += timedelta(days=(self.weekday - day.weekday()) % 7)
        while (start := datetime.combine(day, self.time, zone).astimezone(UTC)) <= moment:
            day += timedelta(weeks=1)
        return start
