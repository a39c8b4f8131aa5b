"""Keeps an account from closing while an action gives it a row or a seat.

A request reads its user when it begins, and a ban, a deletion or a guest's login can commit before
it writes. So both sides lock the user's row first, and the second one finds what the first did.

Locks are always taken in one order, so that none deadlock: users, lobbies, games, then the rest,
and the rows of each table by primary key. On SQLite, a transaction begins by taking the one lock.
"""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Forbidden, NotFound

M = TypeVar("M", bound=Model)


def lock_rows(rows: QuerySet[M]) -> list[M]:
    """Reads them afresh, and holds them until the transaction ends."""
    # A full FOR UPDATE would also block foreign-key checks, which come in any order.
    return list(rows.order_by("pk").select_for_update(no_key=True, of=["self"]))


def lock_users(user_ids: Iterable[int]) -> dict[int, User]:
    """Whatever their standing. A guest who has been forgotten is missing."""
    return {user.pk: user for user in lock_rows(User.objects.filter(pk__in=user_ids))}


def lock_account(user: User, *, about: User | None = None) -> User:
    """The user as they now are, unless they are gone, or whoever the action is `about` is."""
    locked = lock_users([user.pk, about.pk] if about else [user.pk])
    if about and (about.pk not in locked or locked[about.pk].is_deleted):
        raise NotFound(_("There is no such player."))
    return still_open(locked.get(user.pk))


def still_open(user: User | None) -> User:
    if user is None or user.is_deleted:
        message = _("This account has been deleted.")
    elif user.is_active:
        return user
    elif user.is_guest:
        message = _("This guest has logged in to an account, or been banned. Reload the page.")
    else:
        message = _("This account has been banned.")
    raise Forbidden(message, "account_closed")
