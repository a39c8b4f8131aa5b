"""What becomes of a person's games and lobbies when their account changes, and as time passes."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from accounts.refusals import Conflict
from games.actions import lobbies
from games.actions.play import resign_if_playing
from games.models import Game, Lobby, Report, Seat

CLOSED_LOBBIES_KEPT = timedelta(days=1)
HANDLED_REPORTS_KEPT = timedelta(days=90)


def withdraw(user: User) -> None:
    """From the queue, and every lobby and game."""
    user.tickets.all().delete()
    for lobby in Lobby.objects.filter(members__user=user).order_by("pk"):
        with suppress(Conflict):
            lobbies.leave_lobby(lobby, user)
    for game_id in user.seats.filter(ended_at=None).values_list("game_id", flat=True):
        resign_if_playing(game_id, user.pk)


def erase(user: User) -> None:
    """All but their seats, which opponents' replays need and which carry no name."""
    spoke_in = Lobby.objects.filter(pk__in=user.chat_lines.values("lobby_id"))
    spoke_in.update(version=F("version") + 1)
    user.chat_lines.all().delete()
    user.ratings.all().delete()
    user.reports_made.all().delete()
    user.seats.update(tells=None)
    Report.objects.filter(accused=user).delete()


def hand_over(guest: User, user: User) -> None:
    """A guest who logs in keeps their games and seats, unless the account is in them too."""
    for lobby in Lobby.objects.filter(members__user=guest).order_by("pk"):
        with suppress(Conflict), lobbies.changing(lobby) as locked:
            if not locked.members.filter(user=user).exists():
                locked.members.filter(user=guest).update(user=user)
                locked.host_id = user.pk if locked.host_id == guest.pk else locked.host_id
    seats = guest.seats.exclude(game__in=user.seats.values("game_id"))
    Game.objects.running().filter(seats__in=seats).update(version=F("version") + 1)
    seats.update(user=user)
    guest.chat_lines.update(user=user)
    withdraw(guest)


def gather(user: User) -> dict[str, Any]:
    seats = Seat.objects.filter(user=user).exclude(ended_at=None).order_by("ended_at")
    return {
        "games": list(seats.values("game_id", "number", "place", "rating", "ended_at")),
        "ratings": [
            {"pool": rating.pool, "points": rating.points, "games": rating.games}
            for rating in user.ratings.all()
        ],
        "chat": list(user.chat_lines.order_by("pk").values("text", "at")),
        "reports_made": list(user.reports_made.values("subject", "text", "note", "at")),
    }


def forget_old_rows() -> None:
    """A lobby takes its chat with it. Its games stay."""
    now = timezone.now()
    closed = Lobby.objects.filter(closed_at__lt=now - CLOSED_LOBBIES_KEPT)
    closed.exclude(game__status=Game.Status.RUNNING).delete()
    Report.objects.filter(handled=True, at__lt=now - HANDLED_REPORTS_KEPT).delete()
