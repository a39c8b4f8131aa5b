"""What a host does to a lobby.

Where doing a thing twice is not the same as doing it once, the action can be told what the page
showed. A request that arrives twice then changes nothing the second time.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, NotFound, Refusal
from games.actions import lobbies, terms
from games.actions.lobby_limits import check_may_join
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


@contextmanager
def leading(lobby: Lobby, user: User) -> Iterator[Lobby]:
    """As `hosting`, for what it takes to get a game going: an absent host must strand nobody."""
    with lobbies.changing(lobby) as lobby:
        if not lobby.led_by(user.pk, lobby.members.all()):
            raise Forbidden(_("Only the host can do that."), "not_host")
        yield lobby


def add_bot(lobby: Lobby, user: User, level: str, seen: int | None = None) -> Lobby:
    """`seen` is how many bots of that level the page showed."""
    with leading(lobby, user) as lobby:
        level = read_level(level)
        if seen is not None and lobby.members.filter(bot=level).count() > seen:
            return lobby
        lobbies.check_seat_free(lobby)
        lobbies.add_member(lobby, bot=level)
    return lobby


def remove_member(lobby: Lobby, user: User, member_id: int) -> Lobby:
    """A person who is removed cannot join again until the host readmits them."""
    with leading(lobby, user) as lobby:
        if (member := _member(lobby, member_id)) is None:
            return lobby
        if member.user_id and lobby.host_id != user.pk:
            raise Forbidden(_("Only the host can remove a person."), "not_host")
        if member.user_id == user.pk:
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


def move_member(
    lobby: Lobby, host: User, member_id: int, places: int, seen: int | None = None
) -> Lobby:
    """Later in the starting order, or earlier if `places` is negative, from the index `seen`."""
    with hosting(lobby, host) as lobby:
        member, order = _member(lobby, member_id), list(lobby.members.all())
        if member is None:
            raise NotFound(_("They have already left this lobby."))
        to = max(0, min(len(order), (order.index(member) if seen is None else seen) + places))
        order.remove(member)
        order.insert(to, member)
        _arrange(order)
    return lobby


def shuffle_members(lobby: Lobby, host: User, seen: Sequence[int] = ()) -> Lobby:
    """`seen` is the members' ids, in the order that the page showed."""
    with hosting(lobby, host) as lobby:
        order = list(lobby.members.all())
        was = [seen.index(member.pk) for member in order if member.pk in seen]
        if was != sorted(was):
            return lobby
        random.shuffle(order)
        _arrange(order)
    return lobby


def resize(lobby: Lobby, user: User, size: int) -> Lobby:
    with leading(lobby, user) as lobby:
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
        was_slow = lobby.clock.slow
        if ruleset:
            terms.copy_ruleset(lobby, ruleset)
        terms.set_terms(
            lobby,
            lobby.members.all(),
            house_rules=house_rules,
            turn_seconds=turn_seconds,
            shake=shake,
        )
        if lobby.clock.slow != was_slow:
            _change_pace(lobby, host)
    return lobby


def read_level(typed: str) -> str:
    level = typed.strip().lower()
    if level not in LEVELS:
        levels = translate(either(list(LEVELS)))
        raise Refusal(_("A bot's level is %(levels)s.") % {"levels": levels}, "no_level")
    return level


def _change_pace(lobby: Lobby, host: User) -> None:
    """Each pace has its own limit, and nobody is to be missed yet by its standards."""
    check_may_join(host, lobby)
    lobby.members.update(away=False, seen_at=timezone.now())


def _member(lobby: Lobby, member_id: int) -> Member | None:
    return next((member for member in lobby.members.all() if member.pk == member_id), None)


def _arrange(order: list[Member]) -> None:
    for position, member in enumerate(order):
        member.position = position
    Member.objects.bulk_update(order, ["position"])
