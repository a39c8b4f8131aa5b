from datetime import datetime, timedelta

from django.utils import timezone

from games.tournaments.models import Tournament, Weekly

SAME_DAY = timedelta(hours=20)  # Short of a day, since a change of the clocks shortens one.


def coming_one(weekly: Weekly) -> Tournament | None:
    """The one that is open, and whose time has not yet come."""
    coming = weekly.tournaments.filter(weekly_start__gt=timezone.now())
    return coming.filter(status=Tournament.Status.OPEN).first()


def next_start(weekly: Weekly, besides: Tournament | None = None) -> datetime:
    """A day that has had its tournament gets no other, even if that one was cancelled."""
    now = timezone.now()
    recent = weekly.tournaments.filter(weekly_start__gt=now - SAME_DAY)
    taken = [one.weekly_start for one in recent if one != besides and one.weekly_start]
    start = weekly.start_after(now)
    while any(abs(start - other) < SAME_DAY for other in taken):
        start = weekly.start_after(start)
    return start
