"""Asking to be friends, and the answers to that."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.limits import Limit, spend
from accounts.locking import lock_users
from accounts.models import User
from accounts.refusals import Conflict, Refusal, TooMany
from games.social.actions import knock, refresh_pages, take_back
from games.social.friends.actions import friendships
from games.social.friends.actions.friendships import REQUEST
from games.social.friends.actions.pairs import (
    check_not_blocking,
    is_blocked_by,
    lock_pair,
    pair_key,
)
from games.social.friends.models import FriendRequest
from games.social.friends.selectors.relations import Relation, are_friends

REQUESTS = Limit("friend requests", 30, 3600, gettext_lazy("You have sent many friend requests."))
REPEATS = Limit(
    "friend requests to one", 3, 3600, gettext_lazy("You have asked this player several times.")
)
MAX_OPEN = 50
OPEN_FOR = timedelta(days=30)
KNOCK_LASTS = timedelta(days=7)
WAIT_AFTER_DECLINE = timedelta(days=7)


@transaction.atomic
def ask(user: User, other: User) -> Relation:
    """Asking someone who has asked you accepts. A blocked request looks like any other."""
    if user == other:
        raise Refusal(_("That is you. Choose someone else."))
    user, other = lock_pair(user, other)
    check_not_blocking(user, other)
    if are_friends(user.pk, other.pk):
        return Relation.FRIEND
    if FriendRequest.objects.waiting_for(user.pk).filter(sender=other).exists():
        friendships.befriend(user, other)
        return Relation.FRIEND
    if last := FriendRequest.objects.open().filter(sender=user, receiver=other).first():
        _send_again(last)
    else:
        _check_may_ask(user, other)
        _send(user, other)
    return Relation.ASKED


@transaction.atomic
def accept(user: User, asker: User) -> None:
    user, asker = lock_pair(user, asker)
    if FriendRequest.objects.waiting_for(user.pk).filter(sender=asker).exists():
        friendships.befriend(user, asker)
    elif not are_friends(user.pk, asker.pk):
        raise Conflict(_("That request is no longer open."), "closed")


@transaction.atomic
def decline(user: User, asker: User) -> None:
    """It leaves their list, and they are not told why."""
    lock_users([user.pk, asker.pk])
    take_back(REQUEST, str(asker.pk), [user.pk])
    request = FriendRequest.objects.waiting_for(user.pk).filter(sender=asker)
    if request.update(declined=True, expires=timezone.now() + WAIT_AFTER_DECLINE):
        refresh_pages(user.pk, asker.pk)


@transaction.atomic
def withdraw(user: User, other: User) -> None:
    lock_users([user.pk, other.pk])
    for request in FriendRequest.objects.open().filter(sender=user, receiver=other):
        friendships.delete_request(request)


@transaction.atomic
def remove_request(request: FriendRequest) -> None:
    """For staff."""
    lock_users([request.sender_id, request.receiver_id])
    friendships.delete_request(request)


def _check_may_ask(user: User, other: User) -> None:
    friendships.check_has_room(user)
    sent = FriendRequest.objects.filter(sender=user, expires__gt=timezone.now())
    if sent.filter(receiver=other, declined=True).exists():
        message = _("You asked %(name)s not long ago. Leave it a week, or let them ask you.")
        raise TooMany(message % {"name": other.name})
    if sent.open().count() >= MAX_OPEN:
        message = _("You have %(most)d requests waiting for an answer. Withdraw one first.")
        raise TooMany(message % {"most": MAX_OPEN})
    spend(REQUESTS, str(user.pk))
    spend(REPEATS, pair_key(user.pk, other.pk))


def _send_again(request: FriendRequest) -> None:
    """The block that stopped it may have gone. Its dates stay, or they would tell of that."""
    if not (request.delivered or is_blocked_by(request.sender, request.receiver)):
        request.delivered = True
        request.save(update_fields=["delivered"])
        lasts = min(KNOCK_LASTS, request.expires - timezone.now())
        knock(request.sender, [request.receiver_id], REQUEST, str(request.sender_id), lasts=lasts)


def _send(user: User, other: User) -> None:
    now = timezone.now()
    fresh = {"sent": now, "expires": now + OPEN_FOR, "declined": False}
    FriendRequest.objects.update_or_create(
        sender=user, receiver=other, defaults=fresh | {"delivered": not is_blocked_by(user, other)}
    )
    knock(user, [other.pk], REQUEST, str(user.pk), lasts=KNOCK_LASTS)
    refresh_pages(user.pk)
