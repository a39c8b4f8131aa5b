"""Who is here now, and how long the queue keeps people."""

import math
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Min, Q
from django.utils import timezone

from games.models import Member, Ticket
from games.models.lobby import AWAY_AFTER
from games.owner.models import Wait

WAITS_KEPT = timedelta(days=1)


class Queue(NamedTuple):
    people: int
    longest_seconds: float
    for_any_game: int


class Waits(NamedTuple):
    matched: int
    got_bots: int
    median_seconds: float
    ninth_decile_seconds: float


def people_at_tables() -> int:
    """With a seat in a lobby, and its page open."""
    here = Member.objects.filter(
        lobby__closed_at=None, program=False, bot="", seen_at__gt=timezone.now() - AWAY_AFTER
    )
    return here.order_by().values("user", "name").distinct().count()


def queue_now() -> Queue:
    tickets = Ticket.objects.ready().filter(program=False)
    found = tickets.aggregate(
        people=Count("pk"), first=Min("joined_at"), any=Count("pk", filter=Q(any_game=True))
    )
    now = timezone.now()
    return Queue(found["people"], (now - (found["first"] or now)).total_seconds(), found["any"])


def recent_waits() -> Waits | None:
    waits = Wait.objects.filter(ended_at__gt=timezone.now() - WAITS_KEPT)
    counts = waits.aggregate(matched=Count("pk"), bots=Count("pk", filter=Q(got_bots=True)))
    if not (matched := counts["matched"]):
        return None
    ranked = waits.order_by("seconds").values_list("seconds", flat=True)

    def percentile(share: float) -> float:
        # A slice, since the oldest waits may have been deleted after they were counted.
        return ranked[math.ceil(matched * share) - 1 :].first() or 0

    return Waits(matched, counts["bots"], percentile(0.5), percentile(0.9))
