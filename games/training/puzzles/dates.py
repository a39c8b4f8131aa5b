"""A date begins and ends at different moments for different players."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

DAY = timedelta(days=1)
GRACE = timedelta(hours=2)  # After midnight, for puzzles that were opened before it.

# The first and the last places on Earth to reach each date.
EARLIEST, LATEST = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


def date_in(zone: tzinfo, moment: datetime) -> date:
    return moment.astimezone(zone).date()


def end_of(day: date, zone: tzinfo) -> datetime:
    """In UTC, since arithmetic within a zone ignores its changes of clock."""
    return datetime.combine(day + DAY, time(), zone).astimezone(UTC)
