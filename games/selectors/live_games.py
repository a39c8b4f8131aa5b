"""Who holds dice in a game that is being played now."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Lobby, Seat

# A game with no clock running waits a day for its players, most of whom have walked away.
SET_ASIDE_AFTER = timedelta(minutes=15)


def live_seats(user_ids: Collection[int]) -> list[Seat]:
    """Theirs and their programs', with the game that changed last first."""
    active = Q(game__deadline__isnull=False) | Q(
        game__changed_at__gt=timezone.now() - SET_ASIDE_AFTER
    )
    seats = Seat.objects.filter(active, user__in=user_ids, ended_at=None, game__slow_deadline=None)
    found = seats.select_related("game__lobby").defer("tells").order_by("-game__changed_at")
    return [seat for seat in found if seat.game.state["dice"][seat.number]]


def live_table(user: User) -> Lobby | None:
    """Not their program's."""
    return next((seat.game.lobby for seat in live_seats([user.pk]) if not seat.program), None)


def on_the_clock(user_ids: Collection[int]) -> set[int | None]:
    """Who must not be dealt into a live game: a person can keep up with one live clock.

    A game that has no clock can wait for them, and a program can play several at once.
    """
    seats = live_seats(user_ids)
    return {seat.user_id for seat in seats if seat.game.clock.timed and not seat.program}
