"""What becomes of a person's games and lobbies when their account changes, and as time passes."""

from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import User
from accounts.names import DELETED_NAME
from accounts.refusals import Conflict
from games.actions import lobbies
from games.actions.play import resign_if_playing
from games.models import Game, Lobby, Member, Report, Seat
from games.selectors.history import OWN_SEAT, history_of
from games.selectors.sql import id_list

CLOSED_LOBBIES_KEPT = timedelta(days=1)
HANDLED_REPORTS_KEPT = timedelta(days=90)


def lock_tables(user: User) -> None:
    """Every lobby and running game that `withdraw`, `erase` and `hand_over` may change.

    Taken one by one as they were changed, they could deadlock with someone else's deletion.
    """
    joined = user.memberships.values_list("lobby_id")
    spoke_in = user.chat_lines.values_list("lobby_id")
    typed_in = user.seats.exclude(OWN_SEAT).values_list("game__lobby_id")
    theirs = joined.order_by().union(spoke_in, typed_in.order_by())
    lock_rows(Lobby.objects.filter(pk__in=theirs).only("pk"))
    playing = user.seats.filter(ended_at=None).values("game_id")
    lock_rows(Game.objects.filter(pk__in=playing).only("pk"))


def withdraw(user: User) -> None:
    """From the queue, and every lobby and game."""
    user.tickets.all().delete()
    for lobby in Lobby.objects.filter(members__user=user).distinct().order_by("pk"):
        with suppress(Conflict):
            lobbies.leave_lobby(lobby, user)
    for game_id in set(user.seats.filter(ended_at=None).values_list("game_id", flat=True)):
        resign_if_playing(game_id, user.pk)


def erase(user: User) -> None:
    """All but their seats, which replays need. Those of people on their phone lose their names."""
    spoke_in = Lobby.objects.filter(pk__in=user.chat_lines.values("lobby_id"))
    on_phone = user.seats.exclude(OWN_SEAT)
    typed_in = Lobby.objects.filter(pk__in=on_phone.values("game__lobby_id"))
    (spoke_in | typed_in).update(version=F("version") + 1)
    on_phone.update(name=DELETED_NAME)  # A blank name would make each of them the user's own seat.
    user.chat_lines.all().delete()
    user.ratings.all().delete()
    user.seats.update(tells=None)
    reports = lock_rows(Report.objects.filter(Q(reporter=user) | Q(accused=user)))
    Report.objects.filter(pk__in=[report.pk for report in reports]).delete()
    logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Report))
    logged.filter(object_id__in=[str(report.pk) for report in reports]).update(object_repr="Erased")


def hand_over(guest: User, user: User) -> None:
    """A guest who logs in keeps their games and seats, unless the account is in them too."""
    for lobby in Lobby.objects.filter(members__user=guest).distinct().order_by("pk"):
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
    return {
        "games": [_game(seat) for seat in history_of(user).defer("tells").reverse()],
        "typed_names": {
            "games": _typed_names(user.seats.all(), "game_id"),
            "lobbies": _typed_names(user.memberships.all(), "lobby__code"),
        },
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
    with transaction.atomic():
        # Django deletes a lobby's chat before the lobby, which is not the order of the locks.
        old = lock_rows(closed.exclude(game__status=Game.Status.RUNNING).only("pk"))
        Lobby.objects.filter(pk__in=id_list([lobby.pk for lobby in old])).delete()
    Report.objects.filter(handled=True, at__lt=now - HANDLED_REPORTS_KEPT).delete()


def _game(seat: Seat) -> dict[str, Any]:
    """On one phone, no seat or place is the user's own."""
    return {
        "game_id": seat.game_id,
        "number": None if seat.name else seat.number,
        "place": None if seat.name else seat.place,
        "rating": seat.rating,
        "ended_at": seat.ended_at,
    }


def _typed_names(rows: QuerySet[Seat] | QuerySet[Member], table: str) -> dict[str, list[str]]:
    names = defaultdict(list)
    for key, name in rows.exclude(name="").values_list(table, "name"):
        names[key].append(name)
    return dict(names)
