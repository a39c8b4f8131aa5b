"""A personal link, which asks whoever is sent it to be friends."""

import secrets

from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from games.models.lobby import CODE_ALPHABET
from games.social.friends.actions import friendships, requests
from games.social.friends.actions.pairs import (
    check_has_account,
    check_not_blocking,
    is_blocked_by,
    lock_pair,
)
from games.social.friends.models import Preferences
from games.social.friends.models.people import LINK_LENGTH
from games.social.friends.selectors.people import owner_of_link, preferences_of
from games.social.friends.selectors.ties import Standing, are_friends


@transaction.atomic
def make_link(user: User) -> None:
    """Someone who has one keeps it."""
    check_has_account(lock_account(user))
    preferences = preferences_of(user.pk)
    if not preferences.link:
        preferences.link = "".join(secrets.choice(CODE_ALPHABET) for _ in range(LINK_LENGTH))
        preferences.save()


@transaction.atomic
def revoke_link(user: User) -> None:
    lock_account(user)
    Preferences.objects.filter(user=user).update(link=None)
    preferences_of(user.pk).link_closed_to.clear()


@transaction.atomic
def follow_link(user: User, link: str) -> Standing:
    """Its owner has agreed already, except to those they turned away, who only send a request.

    So does someone who is blocked, which they therefore cannot tell from the link.
    """
    user, owner = lock_pair(user, owner_of_link(link))
    owner_of_link(link)  # It may have been revoked during the wait for the locks.
    turned_away = preferences_of(owner.pk).link_closed_to.filter(pk=user.pk).exists()
    if user == owner or turned_away or is_blocked_by(user, owner):
        return requests.ask(user, owner)
    check_not_blocking(user, owner)
    if not are_friends(user.pk, owner.pk):
        friendships.befriend(user, owner)
    return Standing.FRIEND
