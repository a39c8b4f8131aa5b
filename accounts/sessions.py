from collections.abc import Iterable

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User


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
