"""Players and games a day. A game counts on the day that it began, in UTC."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from games.models import Game, Seat
from games.owner.models import Day

DAYS_SHOWN = 30


def recent_days() -> list[Day]:
    """Oldest first, and today last. A past day is left out until its totals have been stored."""
    stored = Day.objects.filter(date__in=past_dates()).order_by("date")
    return [*stored, count_day(timezone.localdate())]


def past_dates() -> list[date]:
    """Newest first."""
    today = timezone.localdate()
    return [today - timedelta(days=ago) for ago in range(1, DAYS_SHOWN)]


def count_day(day: date) -> Day:
    start = datetime.combine(day, time.min, UTC)
    games = Game.objects.filter(started_at__gte=start, started_at__lt=start + timedelta(days=1))
    seats = Seat.objects.filter(game__in=games, program=False).exclude(user=None)
    # Those who share a phone have one user, and a name each.
    people = seats.order_by().values("user", "name").distinct()
    return Day(date=day, games=games.count(), players=people.count())
