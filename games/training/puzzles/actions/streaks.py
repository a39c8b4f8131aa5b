"""A streak goes by moments, not by dates, so that no change of time zone can mend one."""

from datetime import tzinfo

from django.utils import timezone

from accounts.models import User
from games.training.puzzles.dates import DAY, GRACE, end_of
from games.training.puzzles.models import Attempt


def recount_streaks(user: User) -> None:
    """Lock the user first."""
    changed, before = [], None
    for attempt in user.daily_attempts.finished().order_by("date").defer("choices", "scores"):
        streak = before.streak + 1 if before and _follows(attempt, before) else 1
        if streak != attempt.streak:
            attempt.streak = streak
            changed.append(attempt)
        before = attempt
    Attempt.objects.bulk_update(changed, ["streak"])


def follow_traveller(user: User, zone: tzinfo) -> None:
    """Further west the next day ends later. That helps only a streak that is still alive."""
    if last := user.daily_attempts.finished().order_by("date").last():
        now, due = timezone.now(), end_of(last.date + DAY, zone)
        if last.next_due and now < last.next_due < due:
            Attempt.objects.filter(pk=last.pk, next_due__lt=due).update(next_due=due)


def _follows(attempt: Attempt, before: Attempt) -> bool:
    assert attempt.finished_at
    assert before.next_due
    return attempt.begun_at < before.next_due and attempt.finished_at < before.next_due + GRACE
