"""What every action between two people begins with."""

from django.utils.translation import gettext as _

from accounts.locking import lock_users, still_open
from accounts.models import User
from accounts.refusals import Conflict, Forbidden, NotFound


def check_has_account(user: User) -> None:
    if user.is_guest:
        message = _("Friends and challenges need an account. Sign up, and you keep your games.")
        raise Forbidden(message, "guest")


def lock_pair(user: User, other: User) -> tuple[User, User]:
    """Both as they now are. Each must have an account that is open."""
    locked = lock_users([user.pk, other.pk])
    check_has_account(user := still_open(locked.get(user.pk)))
    if other.pk not in locked or not locked[other.pk].is_active:
        raise NotFound(_("There is no such player."))
    if (other := locked[other.pk]).is_guest:
        message = _("%(name)s is a guest. Friends and challenges need an account.")
        raise Conflict(message % {"name": other.name}, "guest")
    return user, other


def check_not_blocking(user: User, other: User) -> None:
    """Someone may be reminded of their own block, but never told of another's."""
    if user.blocks.filter(blocked=other).exists():
        message = _("You have blocked %(name)s. Unblock them first.")
        raise Conflict(message % {"name": other.name}, "blocked")


def is_blocked_by(user: User, other: User) -> bool:
    return user.blocked_by.filter(blocker=other).exists()


def pair_key(sender_id: int, receiver_id: int) -> str:
    """Whom a limit is counted for, if it is on what one person sends to another."""
    return f"{sender_id}>{receiver_id}"
