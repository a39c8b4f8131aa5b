"""Who is still there. A dropped connection is not leaving: people switch apps to share a link."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from accounts.refusals import Conflict
from games.actions import lobbies, turns
from games.actions.change import change_game
from games.actions.liveness import all_is_well
from games.engine import Table
from games.failures import errors_logged
from games.models import Game, Lobby, Member
from games.models.kinds import TRAITS
from games.models.lobby import AWAY_AFTER
from games.selectors.sql import id_list

STAMP_EVERY = timedelta(seconds=5)
PAUSE_KEPT = timedelta(minutes=5)  # For a host who has gone. Then anyone seated may resume.
SLOW_AWAY_AFTER = timedelta(hours=12)  # All that it decides is who may start the next game.
SLOW_SEATS_KEPT = timedelta(days=14)


def arrive(lobby: Lobby, user_id: int) -> bool:
    """Someone has opened the lobby's page: any bot that stood in for them gives the seat back.

    Returns whether they are a member.
    """
    member = Member.objects.filter(lobby=lobby, user_id=user_id)
    now = timezone.now()
    was_here = member.filter(away=False).update(seen_at=now)
    was_away = not was_here and member.update(seen_at=now)
    if was_away:
        _review(lobby)
    if lobby.game_id and lobby.playing:
        change_game(lobby.game_id, lambda table: _without_stand_in(table, user_id))
    return bool(was_here or was_away)


@transaction.atomic
def stamp_members(member_ids: Collection[int]) -> None:
    # Skipping locked rows, this never waits, and so never deadlocks with a host's reordering.
    free = Member.objects.filter(pk__in=id_list(member_ids)).select_for_update(skip_locked=True)
    Member.objects.filter(pk__in=free.values("pk")).update(seen_at=timezone.now())


def stamp_caller(lobby_id: int, user_id: int) -> None:
    """A program has no socket, so each of its calls about a lobby or its game keeps its seat."""
    now = timezone.now()
    member = Member.objects.filter(lobby_id=lobby_id, user_id=user_id)
    member.filter(seen_at__lt=now - STAMP_EVERY).update(seen_at=now)


def review_presence() -> None:
    """Marks people as away or back, and frees the seats and pauses that were kept long enough."""
    if not all_is_well():
        return
    live = Lobby.objects.live()
    gone = _unseen_too_long(slow=False) & Q(lobby__in=live.idle())
    changed = Member.objects.filter(_wrongly_marked(slow=False) | gone, lobby__in=live)
    # Hundreds of phones can queue for their tables. Marking each away and back would slow that.
    arriving = Q(game__clock_from__gt=timezone.now())
    _review_each(Lobby.objects.filter(pk__in=changed.values("lobby_id")).exclude(arriving))
    kept = Game.objects.live().filter(waits_for_host=True)
    _review_each(Lobby.objects.filter(_host_long_gone(), game__in=kept))


def review_slow_presence() -> None:
    """As `review_presence`, but only between games: during one, a slow table misses nobody."""
    if all_is_well():
        due = _wrongly_marked(slow=True) | _unseen_too_long(slow=True)
        changed = Member.objects.filter(due, lobby__in=Lobby.objects.slow().idle())
        _review_each(Lobby.objects.filter(pk__in=changed.values("lobby_id")))


def _review_each(found: Iterable[Lobby]) -> None:
    for lobby in found:
        with errors_logged(f"lobby {lobby.pk}"):
            _review(lobby)


def _review(lobby: Lobby) -> None:
    with suppress(Conflict), lobbies.changing(lobby) as lobby:
        slow = lobby.clock.slow
        wrong = lobby.members.filter(_wrongly_marked(slow=slow))
        wrong = wrong.filter(away=True) if slow and lobby.playing else wrong
        away = {member.user_id: not member.away for member in wrong if member.user_id}
        for user_id, is_away in away.items():
            lobby.members.filter(user_id=user_id).update(away=is_away)
        if not lobby.playing:
            if gone := lobby.members.filter(_unseen_too_long(slow=slow)):
                lobbies.unseat(lobby, [member.user_id for member in gone if member.user_id])
        elif lobby.game_id and not slow:
            waits = _waits_for_host(lobby, away)
            change_game(lobby.game_id, lambda table: _with_pause(_with_away(table, away), waits))


def _wrongly_marked(*, slow: bool) -> Q:
    recent = Q(seen_at__gt=timezone.now() - (SLOW_AWAY_AFTER if slow else AWAY_AFTER))
    # Only someone with a page of their own can be missed.
    return Q(bot="", program=False, name="") & (Q(away=True) & recent | Q(away=False) & ~recent)


def _unseen_too_long(*, slow: bool) -> Q:
    now, unseen = timezone.now(), Q()
    if slow:  # Someone who was out early has had no reason to look in since.
        long_ago = now - SLOW_SEATS_KEPT
        no_game_since = Q(lobby__game=None) | Q(lobby__game__ended_at__lt=long_ago)
        return Q(bot="", seen_at__lt=long_ago) & no_game_since
    for kind, traits in TRAITS.items():
        unseen |= Q(lobby__kind=kind, seen_at__lt=now - traits.seats_kept)
    return Q(bot="") & unseen


def _host_long_gone() -> Q:
    return Q(members__user=F("host"), members__seen_at__lte=timezone.now() - PAUSE_KEPT)


def _waits_for_host(lobby: Lobby, away: dict[int, bool]) -> bool | None:
    """Whether a pause is now the host's alone to end. None leaves that as it was."""
    if lobby.host_id in away and not away[lobby.host_id]:
        return True
    return False if Lobby.objects.filter(_host_long_gone(), pk=lobby.pk).exists() else None


def _with_pause(table: Table, waits: bool | None) -> Table:
    return table if waits is None else replace(table, waits_for_host=waits and table.paused)


def _with_away(table: Table, away: dict[int, bool]) -> Table:
    for seat, controller in enumerate(table.controllers):
        # Someone who is out may come and go without disturbing those who play.
        matters = (table.state.dice[seat] or controller.away) and not table.over
        if matters and controller.user_id is not None and controller.user_id in away:
            table = table.with_controller(seat, away=away[controller.user_id])
    return table


def _without_stand_in(table: Table, user_id: int) -> Table:
    for seat in [] if table.over else table.seats_of(user_id):
        table = turns.set_stand_in(table, seat, "")
    return table
