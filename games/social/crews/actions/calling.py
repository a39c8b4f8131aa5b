"""Calling a crew to its table."""

from collections.abc import Collection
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
from accounts.refusals import Refusal, TooMany
from games.actions import lobbies
from games.models import Kind, Lobby
from games.selectors.blocks import kept_apart_from
from games.social.actions import knock, register_call_to_table, take_back
from games.social.crews.actions.holding import Held, as_member, show_change
from games.social.crews.actions.tables import open_table
from games.social.crews.models import Crew, CrewLobby
from games.social.models import Knock
from games.social.selectors import present_at

CALL = register_call_to_table("crew_call")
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
    why_not: str = ""  # Why nobody was called.


def call_crew(crew: Crew, caller: User) -> Called:
    """Seats the caller at its table, which is opened if need be, and calls whoever is not there.

    A caller who can have no seat there calls nobody, and is left to watch.
    """
    with as_member(crew, caller) as held:
        table = _table_for(held, caller)
        try:
            table = lobbies.join_lobby(table, caller)
        except Refusal as refusal:
            if refusal.code not in ("full", "removed"):
                raise
            return Called(table, refusal.message)
        show_change(held.crew)
        link = CrewLobby.objects.get(lobby=table)
        if not (absent := held.members.keys() - present_at(table) - {caller.pk}):
            if len(held.members) == 1:
                return Called(table, _("There is nobody to call yet. Send your friends the link."))
            return Called(table, _("The whole crew is at the table."))
        if link.called_at and timezone.now() < link.called_at + BETWEEN_CALLS:
            return Called(table, _("The crew was called a moment ago."))
        try:
            _spend(held.crew, caller)
        except TooMany as refusal:
            return Called(table, refusal.message)
        barred = set(table.removed.values_list("pk", flat=True))
        _call(held.crew, link, table, caller, absent - barred - kept_apart_from(caller.pk))
    return Called(table)


def follow_table(table: Lobby) -> None:
    """A call ends once no member has a seat. For whoever comes, `games.social` ends its card."""
    if table.members.filter(user__crew_memberships__crew__tables__lobby=table).exists():
        _withdraw_notice(table, present_at(table))
    else:
        end_call(table)


def end_call(table: Lobby, user_ids: Collection[int] | None = None) -> None:
    """For those people, or else for everyone."""
    take_back(CALL, table.code, user_ids)
    _withdraw_notice(table, user_ids)


def end_calls_between(one_id: int, other_id: int) -> None:
    pair = [one_id, other_id]
    for card in Knock.objects.filter(kind=CALL, user__in=pair, sender__in=pair):
        for table in Lobby.objects.filter(code=card.about):
            end_call(table, [card.user_id])


def release(table: Lobby) -> None:
    """Makes a crew's open table an ordinary private one."""
    with lobbies.changing(table) as table:
        end_call(table)
        CrewLobby.objects.filter(lobby=table).delete()
        table.removed.remove(*table.removed.filter(memberships__lobby=table))
        table.kind = Kind.HOSTED


def _table_for(held: Held, user: User) -> Lobby:
    if table := held.table:
        if table.members.filter(user__in=held.members).exists():
            return table
        release(table)  # Outsiders who stay on must not keep the crew from a table of its own.
    return open_table(held.crew, user)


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


def _withdraw_notice(table: Lobby, user_ids: Collection[int] | None) -> None:
    if link := CrewLobby.objects.filter(lobby=table, called_at__isnull=False).first():
        withdraw(_notice_key(link), user_ids)


def _notice_key(link: CrewLobby) -> str:
    assert link.called_at
    return f"crew-call:{link.pk}:{link.called_at.timestamp():.0f}"
