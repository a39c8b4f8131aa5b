"""What becomes of a person's games and lobbies when their account changes, and as time passes."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import User
from accounts.names import DELETED_NAME
from accounts.refusals import Conflict
from games import events
from games.actions import lobbies
from games.actions.play import resign_if_playing
from games.models import Game, Lobby, Report
from games.selectors.history import OWN_SEAT
from games.selectors.sql import id_list

CLOSED_LOBBIES_KEPT = timedelta(days=1)
REPORTED_LOBBIES_KEPT = timedelta(days=30)  # Staff need the chat around an open report's line.
HANDLED_REPORTS_KEPT = timedelta(days=90)  # Also those about someone who has been deleted.


def lock_tables(user: User) -> None:
    """Every lobby and running game that `withdraw`, `erase` and `hand_over` may change, or an app.

    Taken one by one as they were changed, they could deadlock with someone else's deletion.
    """
    joined = user.memberships.values_list("lobby_id")
    spoke_in = user.chat_lines.values_list("lobby_id")
    typed_in = user.seats.exclude(OWN_SEAT).values_list("game__lobby_id")
    removed_from = Lobby.objects.filter(removed=user).values_list("pk")
    theirs = joined.order_by().union(spoke_in, typed_in.order_by(), removed_from)
    answers: list[tuple[Any, Any]] = events.collect_lobbies_to_lock.send(User, user=user)
    further = [pk for _, ids in answers for pk in ids]
    lobby_ids = [*(pk for (pk,) in theirs), *further]
    lock_rows(Lobby.objects.filter(pk__in=id_list(lobby_ids)).only("pk"))
    playing = user.seats.filter(ended_at=None).values_list("game_id", flat=True)
    there = Game.objects.running().filter(lobby__in=further).values_list("pk", flat=True)
    lock_rows(Game.objects.filter(pk__in=[*playing, *there]).only("pk"))


def withdraw(user: User) -> None:
    """From the queue, and every lobby and game."""
    user.tickets.all().delete()
    for lobby in Lobby.objects.filter(members__user=user).distinct().order_by("pk"):
        with suppress(Conflict):
            lobbies.leave_lobby(lobby, user)
    for game_id in set(user.seats.filter(ended_at=None).values_list("game_id", flat=True)):
        resign_if_playing(game_id, user.pk)


def erase(user: User) -> None:
    """All but their seats, which replays need, and reports, which staff need.

    The seats of people on their phone lose their names, and reports their link to the account.
    """
    spoke_in = Lobby.objects.filter(pk__in=user.chat_lines.values("lobby_id"))
    on_phone = user.seats.exclude(OWN_SEAT)
    typed_in = Lobby.objects.filter(pk__in=on_phone.values("game__lobby_id"))
    (spoke_in | typed_in).update(version=F("version") + 1)
    on_phone.update(name=DELETED_NAME)  # A blank name would make each of them the user's own seat.
    user.chat_lines.all().delete()
    user.ratings.all().delete()
    user.seats.update(tells=None, portrait="")
    _pass_reports(user, None)


def hand_over(guest: User, user: User) -> None:
    """A guest who logs in keeps their games and seats, unless the account is in them too.

    Reports, and a host's removal, follow them as well.
    """
    for lobby in Lobby.objects.filter(removed=guest).order_by("pk"):
        with suppress(Conflict), lobbies.changing(lobby) as locked:
            locked.removed.remove(guest)
            if not locked.members.filter(user=user).exists():
                locked.removed.add(user)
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
    _pass_reports(guest, user)


def forget_old_rows() -> None:
    """A lobby takes its chat with it. Its games and reports stay."""
    now = timezone.now()
    closed = Lobby.objects.filter(closed_at__lt=now - CLOSED_LOBBIES_KEPT)
    awaited = Report.objects.filter(handled=False, lobby=OuterRef("pk"))
    unwanted = closed.filter(~Exists(awaited) | Q(closed_at__lt=now - REPORTED_LOBBIES_KEPT))
    with transaction.atomic():
        # Django deletes a lobby's chat before the lobby, which is not the order of the locks.
        old = lock_rows(unwanted.exclude(game__status=Game.Status.RUNNING).only("pk"))
        Lobby.objects.filter(pk__in=id_list([lobby.pk for lobby in old])).delete()
    done_with = Report.objects.filter(Q(handled=True) | Q(accused=None))
    done_with.filter(at__lt=now - HANDLED_REPORTS_KEPT).delete()


def _pass_reports(user: User, heir: User | None) -> None:
    lock_rows(Report.objects.filter(Q(reporter=user) | Q(accused=user)).only("pk"))
    user.reports_made.update(reporter=heir)
    user.reports_against.update(accused=heir)
