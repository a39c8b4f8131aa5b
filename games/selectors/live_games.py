from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Lobby

# A game with no clock running waits a day for its players, most of whom have walked away.
SET_ASIDE_AFTER = timedelta(minutes=15)


def live_table(user: User) -> Lobby | None:
    """Where this person holds dice in a live game. Not their program's games."""
    active = Q(game__deadline__isnull=False) | Q(
        game__changed_at__gt=timezone.now() - SET_ASIDE_AFTER
    )
    seats = user.seats.filter(active, ended_at=None, program=False, game__slow_deadline=None)
    for seat in seats.select_related("game__lobby").order_by("-game__changed_at"):
        if seat.game.state["dice"][seat.number]:
            return seat.game.lobby
    return None
