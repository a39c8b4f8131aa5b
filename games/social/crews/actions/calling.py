"""Calling a crew to its table."""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.models import User
from accounts.notifications.actions import notify, withdraw
from accounts.notifications.notices import Notice, register_topic
from accounts.refusals import TooMany
from games.actions import lobbies
from games.actions.lobby_limits import check_may_open
from games.models import Kind, Lobby
from games.social.actions import knock, take_back
from games.social.crews.actions.holding import Held, as_member, show_change
from games.social.crews.models import Crew, CrewLobby
from games.social.selectors import kept_apart_from

CALL = "crew_call"  # The kind of knock, which is about the table's code.
TOPIC = register_topic("crew_call", gettext_lazy("A crew’s call to the table"))

BETWEEN_CALLS = timedelta(minutes=10)  # To one table.
LIVE_CALL_LASTS = timedelta(minutes=30)
SLOW_CALL_LASTS = timedelta(days=2)
CALLS_OF_A_CREW = limits.Limit(
    "calls of a crew", 4, 3600, gettext_lazy("This crew has been called a great many times.")
)
CALLS_BY_A_PERSON = limits.Limit(
    "crew calls", 10, 6 * 3600, gettext_lazy("You have called your crews a great many times.")
)


class Called(NamedTuple):
    table: Lobby
    why_not: str = ""  # Why nobody was called, though the caller has their seat.


def call_crew(crew: Crew, caller: User) -> Called:
    """Seats the caller at its table, which is opened if need be, and calls whoever is not there."""
    with as_member(crew, caller) as held:
        table = _seat(held, caller)
        show_change(held.crew)
        link = CrewLobby.objects.get(lobby=table)
        if not (absent := held.members.keys() - _present(table) - {caller.pk}):
            if len(held.members) == 1:
                return Called(table, _("There is nobody to call yet. Send your friends the link."))
            return Called(table, _("The whole crew is at the table."))
        if link.called_at and timezone.now() < link.called_at + BETWEEN_CALLS:
            return Called(table, _("The crew was called a moment ago."))
        try:
            _spend(held.crew, caller)
        except TooMany as refusal:
            return Called(table, refusal.message)
        _call(held.crew, link, table, caller, absent - kept_apart_from(caller.pk))
    return Called(table)


def follow_table(table: Lobby) -> None:
    """A call ends for whoever has come, by whatever way, and for everyone if the table closes."""
    if table.closed_at:
        _end_call(table)
    else:
        take_back(CALL, table.code, _present(table))


def release(table: Lobby) -> None:
    """Makes a crew's open table an ordinary private one."""
    with lobbies.changing(table) as table:
        _end_call(table)
        CrewLobby.objects.filter(lobby=table).delete()
        table.kind = Kind.HOSTED


def _seat(held: Held, user: User) -> Lobby:
    if table := held.table:
        if table.playing or table.members.filter(user__in=held.members).exists():
            return lobbies.join_lobby(table, user)
        release(table)  # Outsiders who stay on must not keep the crew from a table of its own.
    table = held.crew.new_table()
    while Lobby.objects.filter(code=table.code).exists():
        table = held.crew.new_table()
    check_may_open(user, table)
    table.host = user
    table.save()
    CrewLobby.objects.create(crew=held.crew, lobby=table)
    lobbies.add_member(table, user=user)
    return table


def _present(table: Lobby) -> set[int]:
    """A seat is kept for a while for someone who has gone, and they can be called back to it."""
    return {pk for pk in table.members.filter(away=False).values_list("user_id", flat=True) if pk}


def _end_call(table: Lobby) -> None:
    take_back(CALL, table.code)
    if link := CrewLobby.objects.filter(lobby=table, called_at__isnull=False).first():
        withdraw(_notice_key(link))


@transaction.atomic
def _spend(crew: Crew, caller: User) -> None:
    limits.spend(CALLS_BY_A_PERSON, str(caller.pk))
    limits.spend(CALLS_OF_A_CREW, str(crew.pk))


def _call(crew: Crew, link: CrewLobby, table: Lobby, caller: User, user_ids: set[int]) -> None:
    if link.called_at:
        withdraw(_notice_key(link))
    link.called_at = timezone.now()
    link.save(update_fields=["called_at"])
    lasts = SLOW_CALL_LASTS if table.clock.slow else LIVE_CALL_LASTS
    context = {"crew": crew.name, "slow": table.clock.slow}
    knock(caller, user_ids, CALL, table.code, lasts=lasts, context=context)
    notice = Notice(
        topic=TOPIC,
        key=_notice_key(link),
        title=gettext_lazy("%(crew)s: come to the table"),
        body=gettext_lazy("%(name)s is calling the crew to play."),
        path=table.get_absolute_url(),
        lasts=lasts,
        values={"crew": crew.name, "name": caller.name},
    )
    notify(user_ids, notice)


def _notice_key(link: CrewLobby) -> str:
    assert link.called_at
    return f"crew-call:{link.pk}:{link.called_at.timestamp():.0f}"
