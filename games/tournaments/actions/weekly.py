"""Opening each week's tournament. A weekly's row is locked before any of its tournaments."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import User
from games.failures import errors_logged
from games.tournaments.actions import setting_up
from games.tournaments.models import Plan, Weekly
from games.tournaments.selectors.weekly import coming_one, next_start

OPENS_AHEAD = timedelta(weeks=1, hours=1)  # One week of the year is an hour longer.


def open_all_due() -> None:
    for weekly in Weekly.objects.filter(active=True):
        with errors_logged(f"weekly tournament {weekly.pk}"):
            open_if_due(weekly)


@transaction.atomic
def open_if_due(weekly: Weekly) -> None:
    """Each opens as the last one's time comes. A week that the site was down for is not made up."""
    for locked in lock_rows(Weekly.objects.filter(pk=weekly.pk, active=True)):
        if locked.ruleset.listed and not coming_one(locked):
            start = next_start(locked)
            if start <= timezone.now() + OPENS_AHEAD:
                setting_up.open_tournament(None, locked.ruleset, **_set_up(locked, start))


@transaction.atomic
def update_coming(weekly: Weekly, staff: User) -> None:
    """After an edit. The one that is open keeps its code and its players, and takes the rest."""
    lock_rows(Weekly.objects.filter(pk=weekly.pk))
    if coming := coming_one(weekly):
        fields = _set_up(weekly, next_start(weekly, besides=coming))
        setting_up.change_tournament(coming, staff, weekly.ruleset, **fields)


def _set_up(weekly: Weekly, start: datetime) -> dict[str, Any]:
    return {field.name: getattr(weekly, field.name) for field in Plan._meta.fields} | {
        "turn_seconds": weekly.turn_seconds,
        "private": not weekly.listed,
        "starts_at": start,
        "weekly": weekly,
        "weekly_start": start,
    }
