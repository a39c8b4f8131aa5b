from contextlib import suppress
from datetime import timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import ProtectedError, QuerySet, RestrictedError
from django.utils import timezone

from accounts.actions.privacy import delete_account
from accounts.locking import lock_rows
from accounts.models import Receipt, Spending, User


def clean_up() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Spending.objects.filter(expires__lt=now).delete()
    Receipt.objects.filter(expires__lt=now).delete()
    AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
    forget_idle_guests()


def forget_idle_guests() -> None:
    """A guest has only their session, so nobody can be that guest once it has expired."""
    idle = timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    guests = User.objects.filter(is_guest=True, last_seen__lt=timezone.localdate() - idle)
    for pk in list(guests.values_list("pk", flat=True)):
        _forget(guests.filter(pk=pk))  # By now they may have come back, or signed up.


@transaction.atomic
def _forget(guests: QuerySet[User]) -> None:
    for guest in lock_rows(guests):
        delete_account(guest)
        # If they have played, their games' seats still refer to the emptied row.
        with suppress(ProtectedError, RestrictedError):
            guest.delete()
