from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Any, NamedTuple

from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.sessions import guests_who_can_return
from games.selectors.blocks import kept_apart_from
from games.social.friends.selectors.relations import friend_ids
from games.training.puzzles.dates import DAY, GRACE, date_in, end_of
from games.training.puzzles.models import Attempt, Retry


@dataclass(frozen=True)
class Calendar:
    """Which dates are open to one player now."""

    zone: tzinfo
    now: datetime
    latest: Attempt | None

    @property
    def today(self) -> date:
        """It never goes back, so a move west opens no earlier date."""
        here = date_in(self.zone, self.now)
        return max(here, self.latest.date) if self.latest else here

    @property
    def in_hand(self) -> date:
        """Today, unless midnight has just interrupted them."""
        latest = self.latest
        if latest and not latest.finished_at and self.is_open(latest.date, begun=True):
            return latest.date
        return self.today

    def is_open(self, day: date, *, begun: bool) -> bool:
        if begun and day == self.today - DAY:
            return self.now < end_of(day, self.zone) + GRACE
        return day == self.today


class Streak(NamedTuple):
    current: int
    best: int


def calendar_of(user_id: int | None, zone: tzinfo) -> Calendar:
    latest = Attempt.objects.filter(user=user_id).order_by("date").last() if user_id else None
    return Calendar(zone, timezone.now(), latest)


def attempt_on(day: date, user_id: int | None) -> Attempt:
    """A blank one, unsaved, if they have not begun."""
    stored = Attempt.objects.filter(user=user_id, date=day).first() if user_id else None
    return stored or Attempt(date=day)


def streak_of(user_id: int | None) -> Streak:
    attempts = Attempt.objects.filter(user=user_id)
    if not user_id or not (last := attempts.finished().order_by("date").last()):
        return Streak(0, 0)
    assert last.next_due
    now, under_way = timezone.now(), attempts.filter(date__gt=last.date, begun_at__lt=last.next_due)
    alive = now < last.next_due or (now < last.next_due + GRACE and under_way.exists())
    return Streak(last.streak if alive else 0, attempts.aggregate(best=Max("streak"))["best"])


def scores_among_friends(user: User, day: date) -> list[tuple[int, Attempt]]:
    """Each with its place, the player's own among them. Those who are level share a place."""
    people = friend_ids(user.pk) - kept_apart_from(user.pk) | {user.pk}
    finished = Attempt.objects.finished().filter(date=day, user__in=people, user__is_active=True)
    attempts = sorted(
        finished.select_related("user").order_by("finished_at", "pk"), key=lambda one: -one.score
    )
    scores = [attempt.score for attempt in attempts]
    return [(scores.index(attempt.score) + 1, attempt) for attempt in attempts]


def guests_with_progress() -> QuerySet[User, Any]:
    """Those who have finished a date's puzzles, and so have a best streak."""
    finishers = Attempt.objects.finished().values("user")
    return guests_who_can_return().filter(pk__in=finishers).values("pk")


def data_of(user: User) -> dict[str, Any]:
    daily = ("date", "choices", "scores", "begun_at", "finished_at", "next_due", "streak")
    retries = Retry.objects.filter(seat__user=user).select_related("seat").order_by("made_at")
    return {
        "daily_puzzles": list(user.daily_attempts.order_by("date").values(*daily)),
        "games_tried_again": [
            {
                "game": retry.seat.game_id,
                "seat": retry.seat.number,
                "opened": retry.made_at,
                "choices": retry.choices,
                "scores": retry.scores,
            }
            for retry in retries
        ],
    }
