"""Opening a crew's table, and keeping from it those whom the crew has removed."""

from contextlib import suppress

from django.db import transaction

from accounts.locking import lock_rows, lock_users
from accounts.models import User
from accounts.refusals import Conflict
from games.actions import lobbies
from games.actions.lobby_limits import check_may_open
from games.models import Lobby, Seat
from games.social.crews.models import Crew, CrewLobby


def open_table(crew: Crew, host: User) -> Lobby:
    """The crew must be held."""
    table = crew.new_table()
    while Lobby.objects.filter(code=table.code).exists():
        table = crew.new_table()
    check_may_open(host, table)
    table.host = host
    table.save()
    table.removed.set(crew.removed.all())
    CrewLobby.objects.create(crew=crew, lobby=table)
    lobbies.add_member(table, user=host)
    return table


def turn_out(table: Lobby, user_id: int) -> None:
    """Someone in the middle of a game plays it out, though not as the host."""
    with lobbies.changing(table) as table:
        table.removed.add(user_id)
        if not Seat.objects.filter(game__lobby=table, user=user_id, ended_at=None).exists():
            lobbies.unseat(table, [user_id])
        elif table.host_id == user_id:
            others = table.members.exclude(user=None).exclude(user__in=table.removed.all())
            if heir := others.order_by("away", "position").first():
                table.host_id = heir.user_id


def turn_out_removed(lobby_id: int) -> None:
    """Those who were left to play out a game."""
    removed = User.objects.filter(
        crews_removed_from__tables__lobby=lobby_id, memberships__lobby=lobby_id
    )
    if not removed.exists():
        return
    with suppress(Conflict), transaction.atomic():
        users = lock_users(removed.values_list("pk", flat=True))
        for table in lock_rows(Lobby.objects.filter(pk=lobby_id)):
            for user in removed.filter(pk__in=users):  # The owner may have let them back in.
                turn_out(table, user.pk)
