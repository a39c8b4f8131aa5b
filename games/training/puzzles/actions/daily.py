"""Answering a date's puzzles. The player's row is locked, so their answers come one at a time."""

from datetime import date, datetime, tzinfo

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Conflict
from games.training.puzzles.actions.streaks import recount_streaks
from games.training.puzzles.dates import DAY, end_of
from games.training.puzzles.models import Attempt, Day
from games.training.puzzles.selectors import attempt_on, calendar_of


class DateClosed(Conflict):
    code = "date_closed"


@transaction.atomic
def answer_daily(
    user: User, zone: tzinfo, day: date, number: int, code: str, shown_at: datetime | None = None
) -> Attempt:
    """A puzzle that has an answer keeps it. `shown_at` is when the site showed this one."""
    lock_account(user)
    calendar, attempt = calendar_of(user.pk, zone), attempt_on(day, user.pk)
    if 1 <= number <= attempt.answered:
        return attempt
    is_open = calendar.is_open(day, begun=bool(attempt.answered or shown_at))
    if not (is_open and (made := Day.objects.filter(date=day).first())):
        raise DateClosed(_("That day’s puzzles are closed. Here are today’s."))
    if not attempt.answered:
        attempt.user, attempt.begun_at = user, shown_at or calendar.now
    attempt.add_answer(made.puzzles, number, code)
    if attempt.answered == len(made.puzzles):
        attempt.finished_at, attempt.next_due = calendar.now, end_of(day + DAY, zone)
    attempt.save()
    if attempt.finished_at:
        recount_streaks(user)
    return attempt
