"""How many lobbies one person may open, and be in. Slow ones are counted apart from live ones."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import TooMany
from games.models import Game, Lobby, Member
from games.models.kinds import kinds_with
from games.models.lobby import LobbyQuerySet

OPENINGS = limits.Limit("lobbies", 60, 600, gettext_lazy("You have opened a great many lobbies."))
MAX_LOBBIES_AT_ONCE = 10
MAX_SLOW_GAMES_AT_ONCE = 20


def check_may_open(user: User, lobby: Lobby) -> None:
    """It locks the user, so call it before anything that locks a lobby."""
    lock_account(user)
    check_may_join(user, lobby)
    limits.spend(OPENINGS, str(user.pk))


def check_may_join(user: User, lobby: Lobby) -> None:
    if lobby.clock.slow:
        if _has_most_slow_games(user.pk, besides=lobby):
            message = _("You have %(most)d slow games already. Finish or leave one first.")
            raise TooMany(message % {"most": MAX_SLOW_GAMES_AT_ONCE})
    elif settings.RATE_LIMITS and not lobby.traits.own_limit:
        counted = _unfinished(user.pk).live().exclude(kind__in=kinds_with("own_limit"))
        if counted.count() >= MAX_LOBBIES_AT_ONCE:
            message = _("You are in %(most)d lobbies already. Leave one first.")
            raise TooMany(message % {"most": MAX_LOBBIES_AT_ONCE})


def check_may_be_dealt_in(members: Iterable[Member], lobby: Lobby) -> None:
    """They may have sat down before the lobby was made slow, or between two of its games."""
    for member in members if lobby.clock.slow else ():
        if member.user_id and _has_most_slow_games(member.user_id, besides=lobby):
            message = _("%(name)s has %(most)d slow games already, and cannot start another.")
            raise TooMany(message % {"name": member, "most": MAX_SLOW_GAMES_AT_ONCE})


def _has_most_slow_games(user_id: int, besides: Lobby) -> bool:
    others = _unfinished(user_id).slow().exclude(code=besides.code)
    return settings.RATE_LIMITS and others.count() >= MAX_SLOW_GAMES_AT_ONCE


def _unfinished(user_id: int) -> LobbyQuerySet:
    joined = Member.objects.filter(user_id=user_id).values("lobby")
    return Lobby.objects.filter(Q(game=None) | Q(game__status=Game.Status.RUNNING), pk__in=joined)
