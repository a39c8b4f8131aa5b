"""Keeping each ended game's tally of tells on its seat, so that it is replayed only once."""

from django.db.models import prefetch_related_objects

from accounts.models import User
from games.models import Seat
from games.review.tells import tally
from games.selectors.careers import GAMES_COUNTED
from games.selectors.history import results_of
from games.selectors.records import RECORD_PREFETCH, record_of

BATCH = 20


def tally_games(user: User) -> int:
    """Tallies a few more of a person's latest games, and says how many still wait."""
    latest = results_of(user).values("pk")[:GAMES_COUNTED]
    waiting = Seat.objects.filter(pk__in=latest, tells__isnull=True)
    seats = list(waiting.select_related("game").order_by("-ended_at")[:BATCH])
    prefetch_related_objects([seat.game for seat in seats], *RECORD_PREFETCH)
    for seat in seats:
        seat.tells = tally(record_of(seat.game), seat.number)
    Seat.objects.bulk_update(seats, ["tells"])
    return waiting.count() if len(seats) == BATCH else 0
