"""What a host does to a lobby."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, NotFound, Refusal
from games.actions import lobbies, terms
from games.bots import LEVELS
from games.engine.words import either
from games.models import Lobby, Member, Ruleset, Seat
from games.rendering.narrator import translate


@contextmanager
def hosting(lobby: Lobby, user: User) -> Iterator[Lobby]:
    """As `lobbies.changing`, for what only the host may do."""
    with lobbies.changing(lobby) as lobby:
        if lobby.host_id != user.pk:
            raise Forbidden(_("Only the host can do that."), "not_host")
        yield lobby


def add_bot(lobby: Lobby, host: User, level: str) -> Lobby:
    with hosting(lobby, host) as lobby:
        level = read_level(level)
        lobbies.check_seat_free(lobby)
        lobbies.add_member(lobby, bot=level)
    return lobby


def remove_member(lobby: Lobby, host: User, member_id: int) -> Lobby:
    """A person who is removed cannot join again until the host readmits them."""
    with hosting(lobby, host) as lobby:
        member = _member(lobby, member_id)
        if member.user_id == host.pk:
            raise Refusal(_("To give up your own seat, leave the lobby."))
        if member.user_id:
            seat = Seat.objects.filter(game__lobby=lobby, user_id=member.user_id, ended_at=None)
            if seat.exists():
                raise Conflict(
                    _("A player cannot be removed until the game ends."), "already_started"
                )
            lobby.removed.add(member.user_id)
        member.delete()
    return lobby


def readmit(lobby: Lobby, host: User, user_id: int) -> Lobby:
    with hosting(lobby, host) as lobby:
        # Looked up first, since `remove` would hand SQLite an id that is too large for it.
        lobby.removed.remove(*lobby.removed.filter(pk=user_id))
    return lobby


def move_member(lobby: Lobby, host: User, member_id: int, places: int) -> Lobby:
    """Later in the starting order, or earlier if `places` is negative."""
    with hosting(lobby, host) as lobby:
        member, order = _member(lobby, member_id), list(lobby.members.all())
        to = max(0, min(len(order), order.index(member) + places))
        order.remove(member)
        order.insert(to, member)
        _arrange(order)
    return lobby


def shuffle_members(lobby: Lobby, host: User) -> Lobby:
    with hosting(lobby, host) as lobby:
        order = list(lobby.members.all())
        random.shuffle(order)
        _arrange(order)
    return lobby


def resize(lobby: Lobby, host: User, size: int) -> Lobby:
    with hosting(lobby, host) as lobby:
        lobbies.check_size(size)
        if size < (seated := lobby.members.count()):
            message = ngettext(
                "%(count)d seat is taken. Remove someone first.",
                "%(count)d seats are taken. Remove someone first.",
                seated,
            )
            raise Conflict(message % {"count": seated}, "full")
        lobby.size = size
    return lobby


def change_terms(
    lobby: Lobby,
    host: User,
    *,
    ruleset: Ruleset | None = None,
    house_rules: Mapping[str, Any] | None = None,
    turn_seconds: int | None = None,
    shake: bool | None = None,
) -> Lobby:
    """For the lobby's next game. A new ruleset clears the house rules that are not given."""
    with hosting(lobby, host) as lobby:
        if lobby.playing:
            raise Conflict(_("The rules cannot change during a game."), "already_started")
        if ruleset:
            terms.copy_ruleset(lobby, ruleset)
        terms.set_terms(
            lobby,
            lobby.members.all(),
            house_rules=house_rules,
            turn_seconds=turn_seconds,
            shake=shake,
        )
    return lobby


def read_level(typed: str) -> str:
    level = typed.strip().lower()
    if level not in LEVELS:
        levels = translate(either(list(LEVELS)))
        raise Refusal(_("A bot's level is %(levels)s.") % {"levels": levels}, "no_level")
    return level


def _member(lobby: Lobby, member_id: int) -> Member:
    for member in lobby.members.all():
        if member.pk == member_id:
            return member
    raise NotFound(_("They have already left this lobby."))


def _arrange(order: list[Member]) -> None:
    for position, member in enumerate(order):
        member.position = position
    Member.objects.bulk_update(order, ["position"])
