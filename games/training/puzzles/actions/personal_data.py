"""What becomes of a person's answers when their account changes. Their row is locked."""

from accounts.models import User
from games.training.puzzles.actions.streaks import recount_streaks
from games.training.puzzles.models import Attempt, Retry


def erase(user: User) -> None:
    user.daily_attempts.all().delete()
    Retry.objects.filter(seat__user=user).delete()


def hand_over(guest: User, user: User) -> None:
    """A retry belongs to a seat, and so goes wherever that does."""
    guests = guest.daily_attempts
    for own in user.daily_attempts.filter(date__in=guests.values("date")):
        other = guests.get(date=own.date)
        _combine(own, other)
        other.delete()
    guests.update(user=user)
    recount_streaks(user)


def _combine(own: Attempt, other: Attempt) -> None:
    """The first choice is final, so the later attempt only adds what the earlier left undone."""
    first, second = sorted([own, other], key=lambda attempt: attempt.begun_at)
    done = first.answered
    own.choices = first.choices + second.choices[done:]
    own.scores = first.scores + second.scores[done:]
    own.begun_at = first.begun_at
    own.finished_at = min(filter(None, [own.finished_at, other.finished_at]), default=None)
    own.next_due = max(filter(None, [own.next_due, other.next_due]), default=None)
    own.save()
