"""Each date's puzzles are made before it begins anywhere, and deleted a month after."""

import logging
import secrets
import subprocess
from datetime import date, timedelta

from django.core.cache import cache
from django.utils import timezone

from games.review.apart import TIMEOUT_SECONDS, run_apart
from games.training.puzzles.dates import DAY, EARLIEST, GRACE, LATEST, date_in
from games.training.puzzles.making import days_puzzles
from games.training.puzzles.models import Day

logger = logging.getLogger(__name__)

AHEAD = timedelta(days=1)
KEPT = timedelta(days=30)
BUSY = "puzzles:making"
REST_SECONDS = 60  # After a failure.


def missing_dates() -> list[date]:
    """Those nearest to today in UTC come first, since most players are waiting for them."""
    now = timezone.now()
    first, last = date_in(LATEST, now - GRACE), date_in(EARLIEST, now + AHEAD)
    wanted = {first + days * DAY for days in range((last - first).days + 1)}
    made = Day.objects.filter(date__in=wanted).values_list("date", flat=True)
    return sorted(wanted - set(made), key=lambda day: (abs(day - now.date()), day))


def make_next_day() -> None:
    """It waits for a child process, so only one of a worker's threads does it at a time."""
    if not (missing := missing_dates()) or not cache.add(BUSY, True, TIMEOUT_SECONDS):
        return
    rest = 0  # A timeout of 0 frees the key at once.
    try:
        _make(missing[0])
    except (OSError, subprocess.SubprocessError) as error:
        logger.error("The daily puzzles could not be made: %s", error)
        rest = REST_SECONDS
    finally:
        cache.touch(BUSY, rest)


def forget_old_days() -> None:
    Day.objects.filter(date__lt=timezone.localdate() - KEPT).delete()


def _make(day: date) -> None:
    # The seed is never kept, and owes nothing to the date, so nobody can deal the same puzzles.
    packed = run_apart(days_puzzles, secrets.token_hex())
    # If another process was quicker, its puzzles stay: someone may be answering them.
    Day.objects.bulk_create([Day(date=day, packed=packed)], ignore_conflicts=True)
