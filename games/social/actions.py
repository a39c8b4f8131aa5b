"""Putting a knock on people's pages, and taking it off again."""

from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import Block, User
from games import events
from games.models import Lobby
from games.selectors.blocks import kept_apart_from
from games.selectors.sql import id_list
from games.social.models import Knock, KnockQuerySet
from games.social.selectors import present_at
from games.social.signals import block_added

LATELY = timedelta(seconds=7)  # Longer than the wait between two `people_online` signals.
KEPT_AT_LEAST = timedelta(hours=1)  # So that its sender cannot tell that it was dismissed.

_CALLS_TO_TABLES: set[str] = set()


def register_call_to_table(kind: str) -> str:
    """A kind of knock that is about a lobby's code, and that `follow_table` ends."""
    _CALLS_TO_TABLES.add(kind)
    return kind


def knock(
    sender: User,
    user_ids: Iterable[int],
    kind: str,
    about: str,
    *,
    lasts: timedelta,
    context: Mapping[str, Any] | None = None,
) -> None:
    """It replaces their last of that `kind` and `about`. A block stops it, and tells nobody."""
    now = timezone.now()
    shared = {"sender": sender, "context": dict(context or {}), "sent": now, "expires": now + lasts}
    reached = sorted(set(user_ids) - kept_apart_from(sender.pk) - {sender.pk})
    Knock.objects.bulk_create(
        [Knock(user_id=pk, kind=kind, about=about, **shared) for pk in reached],
        update_conflicts=True,
        unique_fields=["user", "kind", "about"],
        update_fields=list(shared),
    )
    refresh_pages(*reached)


def take_back(kind: str, about: str, user_ids: Iterable[int] | None = None) -> None:
    """From those people, or else from everyone."""
    knocks = Knock.objects.filter(kind=kind, about=about)
    _end(knocks if user_ids is None else knocks.filter(user__in=user_ids))


def dismiss(user: User, knock_id: int) -> None:
    _end(Knock.objects.filter(user=user, pk=knock_id))


def end_between(one_id: int, other_id: int, kinds: Collection[str] | None = None) -> None:
    """Those that either sent the other: of those kinds, or else of all."""
    knocks = Knock.objects.filter(user__in=[one_id, other_id], sender__in=[one_id, other_id])
    _end(knocks if kinds is None else knocks.filter(kind__in=kinds))


def keep_apart(blocker_id: int, blocked_id: int) -> None:
    end_between(blocker_id, blocked_id)
    block_added.send(Block, blocker_id=blocker_id, blocked_id=blocked_id)


def follow_table(table: Lobby) -> None:
    """A call to it ends for whoever has come, by whatever way, and for everyone if it closes."""
    calls = Knock.objects.showing().filter(kind__in=_CALLS_TO_TABLES, about=table.code)
    if table.traits.waiting_room and calls.exists():
        _end(calls if table.closed_at else calls.filter(user__in=present_at(table)))


def refresh_pages(*user_ids: int) -> None:
    """Their live parts ask again, after the commit."""
    for pk in user_ids:
        events.send_own_change(pk)


def catch_up(user_ids: Collection[int]) -> None:
    """Nothing tells of a knock that runs out, and Redis can lose the event of any other change."""
    now = timezone.now()
    changed = Knock.objects.filter(Q(sent__gt=now - LATELY) | Q(expires__range=(now - LATELY, now)))
    online = changed.filter(user__in=id_list(user_ids))
    refresh_pages(*set(online.values_list("user_id", flat=True)))


def erase(user: User) -> None:
    theirs = lock_rows(Knock.objects.filter(Q(user=user) | Q(sender=user)))
    Knock.objects.filter(pk__in=[one.pk for one in theirs]).delete()
    refresh_pages(*{one.user_id for one in theirs})


def hand_over(guest: User, user: User) -> None:
    """The account keeps the guest's knocks, unless it has the same ones or a block forbids them."""
    had, apart = set(user.knocks.values_list("kind", "about")), kept_apart_from(user.pk) | {user.pk}
    for one in lock_rows(guest.knocks.exclude(sender__in=apart)):
        if (one.kind, one.about) not in had:
            Knock.objects.filter(pk=one.pk).update(user=user)
    guest.knocks_sent.exclude(user__in=apart).update(sender=user)
    erase(guest)
    # The account is about to be given the guest's blocks, by an update that sends no signal.
    for blocked_id in guest.blocks.exclude(blocked=user).values_list("blocked_id", flat=True):
        keep_apart(user.pk, blocked_id)
    for blocker_id in guest.blocked_by.exclude(blocker=user).values_list("blocker_id", flat=True):
        keep_apart(blocker_id, user.pk)


def forget_old_knocks() -> None:
    now = timezone.now()
    Knock.objects.filter(expires__lt=now - LATELY, sent__lt=now - KEPT_AT_LEAST).delete()


@transaction.atomic
def _end(knocks: KnockQuerySet) -> None:
    if ended := lock_rows(knocks.showing()):
        Knock.objects.filter(pk__in=[one.pk for one in ended]).update(expires=timezone.now())
        refresh_pages(*{one.user_id for one in ended})
