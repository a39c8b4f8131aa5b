"""A personal link, from which anyone can ask its owner to be friends.

It only ever leads to a request. If it made friends at once, it would show who is blocked.
"""

from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from games.models.lobby import random_code
from games.social.friends.actions.pairs import (
    check_has_account,
)
from games.social.friends.models import Preferences
from games.social.friends.models.people import LINK_LENGTH
from games.social.friends.selectors.people import preferences_of


@transaction.atomic
def make_link(user: User) -> None:
    """Someone who has one keeps it."""
    check_has_account(lock_account(user))
    preferences = preferences_of(user.pk)
    if not preferences.link:
        preferences.link = random_code(LINK_LENGTH)
        preferences.save()


@transaction.atomic
def revoke_link(user: User) -> None:
    lock_account(user)
    Preferences.objects.filter(user=user).update(link=None)
