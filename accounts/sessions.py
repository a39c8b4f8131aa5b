from collections.abc import Iterable
from datetime import timedelta

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User

GUEST_SESSION_SECONDS = 400 * 24 * 3600  # Browsers keep no cookie for longer.


def set_lifetime(session: SessionBase, user: User | AnonymousUser) -> None:
    """A guest has only their session, and a crew or a slow game may keep them for months."""
    is_guest = isinstance(user, User) and user.is_guest
    session.set_expiry(GUEST_SESSION_SECONDS if is_guest else None)


def guests_who_can_return() -> QuerySet[User]:
    """Those whose cookie could still bring them back."""
    since = timezone.localdate() - timedelta(seconds=GUEST_SESSION_SECONDS)
    return User.objects.filter(is_guest=True, is_active=True, last_seen__gte=since)


def live_sessions(keys: Iterable[str]) -> set[str]:
    """Those of the session keys that still log an active user in."""
    sessions = Session.objects.filter(session_key__in=list(keys), expire_date__gt=timezone.now())
    contents = {session.session_key: session.get_decoded() for session in sessions}
    logins = {key: data for key, data in contents.items() if SESSION_KEY in data}
    users = User.objects.filter(is_active=True, pk__in=[d[SESSION_KEY] for d in logins.values()])
    hashes = {str(user.pk): user.get_session_auth_hash() for user in users}
    return {
        key
        for key, data in logins.items()
        if data[SESSION_KEY] in hashes
        and constant_time_compare(data.get(HASH_SESSION_KEY, ""), hashes[data[SESSION_KEY]])
    }
