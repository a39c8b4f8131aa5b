"""Keeping each ended game's tally of tells on its seat, so that it is replayed only once."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from games.actions.apart import refused_if_it_fails
from games.models import Seat
from games.review.apart import run_apart
from games.review.tells import tally_all
from games.selectors.careers import GAMES_COUNTED
from games.selectors.history import results_of
from games.selectors.records import first_records


def tally_games(user: User) -> None:
    """Tallies a few more of a person's latest games."""
    latest = results_of(user).values("pk")[:GAMES_COUNTED]
    waiting = Seat.objects.filter(pk__in=latest, tells__isnull=True)
    if not (records := first_records(waiting.order_by("-ended_at"))):
        return
    seats = [(record, seat.number) for seat, record in records.items()]
    with refused_if_it_fails(_("The site could not work through your games just now.")):
        tallies = run_apart(tally_all, seats)
    for seat, tally in zip(records, tallies, strict=True):
        seat.tells = tally
    with transaction.atomic():
        lock_account(user)  # A deletion may have erased their tells meanwhile.
        Seat.objects.bulk_update(records, ["tells"])
