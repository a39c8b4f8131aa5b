"""A site that has a superuser keeps one, since only a superuser can appoint another."""

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.locking import lock_rows
from accounts.models import User
from accounts.refusals import Conflict

SUPERUSERS = Q(is_superuser=True, is_staff=True, is_active=True)


def lock_with_superusers(user: User) -> User | None:
    """The user as they now are. Two superusers who leave at once would each count on the other."""
    rows = Q(pk=user.pk) | SUPERUSERS if user.is_superuser else Q(pk=user.pk)
    return next((each for each in lock_rows(User.objects.filter(rows)) if each == user), None)


def check_not_last_superuser(user: User) -> None:
    if user.is_superuser and list(User.objects.filter(SUPERUSERS)[:2]) == [user]:
        message = _("%(name)s is the site's only superuser. Appoint another in the admin first.")
        raise Conflict(message % {"name": user.name}, "last_superuser")
