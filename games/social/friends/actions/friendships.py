"""Making and ending a friendship."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_users
from accounts.models import User
from accounts.refusals import TooMany
from games.social.actions import end_between, knock, refresh_pages, take_back
from games.social.friends.actions import presence
from games.social.friends.models import FriendRequest, Friendship
from games.social.friends.selectors.friends import INVITATION

MAX_FRIENDS = 300
NEWS_LASTS = timedelta(seconds=30)  # It asks for nothing, so it goes by itself.

# Kinds of knock. Each is about its sender's id.
REQUEST = "friend_request"
NEW_FRIEND = "new_friend"


@transaction.atomic
def unfriend(user: User, other: User) -> None:
    """They are not told."""
    lock_users([user.pk, other.pk])
    end_friendship(user.pk, other.pk)


@transaction.atomic
def remove_friendship(friendship: Friendship) -> None:
    """For staff."""
    lock_users([friendship.one_id, friendship.other_id])
    end_friendship(friendship.one_id, friendship.other_id)


# What follows is for other actions, on users whose rows are locked.


def befriend(user: User, asker: User) -> None:
    check_has_room(user)
    if not has_room(asker):
        raise TooMany(_("%(name)s has no room for another friend.") % {"name": asker.name})
    for request in FriendRequest.objects.between(user.pk, asker.pk):
        delete_request(request)
    one, other = sorted([user.pk, asker.pk])
    Friendship.objects.create(one_id=one, other_id=other)
    presence.review_sightings(one, other)
    knock(user, [asker.pk], NEW_FRIEND, str(user.pk), lasts=NEWS_LASTS)
    refresh_pages(user.pk)


def end_friendship(one_id: int, other_id: int) -> None:
    if friendship := Friendship.objects.between(one_id, other_id).first():
        end_between(one_id, other_id, [NEW_FRIEND, INVITATION])
        friendship.delete()
        presence.review_sightings(one_id, other_id)
        refresh_pages(one_id, other_id)


def delete_request(request: FriendRequest) -> None:
    take_back(REQUEST, str(request.sender_id), [request.receiver_id])
    request.delete()
    refresh_pages(request.sender_id, request.receiver_id)


def has_room(user: User) -> bool:
    return Friendship.objects.of(user.pk).count() < MAX_FRIENDS


def check_has_room(user: User) -> None:
    if not has_room(user):
        message = _("You have %(most)d friends, which is the most. Remove one first.")
        raise TooMany(message % {"most": MAX_FRIENDS})
