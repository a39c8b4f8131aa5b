from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import cast

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import ProtectedError, QuerySet, RestrictedError
from django.utils import timezone

from accounts.actions.privacy import delete_account
from accounts.locking import lock_rows
from accounts.models import Receipt, Spending, User
from accounts.sessions import GUEST_SESSION_SECONDS, live_sessions
from accounts.signals import collect_kept_guests


def clean_up() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Spending.objects.filter(expires__lt=now).delete()
    Receipt.objects.filter(expires__lt=now).delete()
    AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
    forget_idle_guests()
    _end_sessions_of_forgotten_guests()


def forget_idle_guests() -> None:
    """Those who have been gone for as long as an account's session lasts, and are not awaited."""
    idle = timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    guests = User.objects.filter(is_guest=True, last_seen__lt=timezone.localdate() - idle)
    for _receiver, kept in collect_kept_guests.send(User):
        guests = guests.exclude(pk__in=cast(Iterable[int], kept))
    for pk in list(guests.values_list("pk", flat=True)):
        _forget(guests.filter(pk=pk))  # By now they may have come back, or signed up.


def _end_sessions_of_forgotten_guests() -> None:
    """Only a session that has not been renewed for a long while can be one of theirs."""
    left = timedelta(seconds=GUEST_SESSION_SECONDS - settings.SESSION_COOKIE_AGE)
    usual = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    now = timezone.now()
    unrenewed = Session.objects.filter(expire_date__gt=now + usual, expire_date__lt=now + left)
    keys = set(unrenewed.values_list("session_key", flat=True))
    Session.objects.filter(session_key__in=keys - live_sessions(keys)).delete()


@transaction.atomic
def _forget(guests: QuerySet[User]) -> None:
    for guest in lock_rows(guests):
        delete_account(guest)
        # If they have played, their games' seats still refer to the emptied row.
        with suppress(ProtectedError, RestrictedError):
            guest.delete()
