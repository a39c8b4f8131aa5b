"""Checking passwords, and slowing those who guess them."""

from typing import Any

from axes.models import AccessAttempt
from django.contrib.auth.backends import ModelBackend
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit, check, spend, visitor_address
from accounts.models import User
from accounts.names import name_key

BACKEND = f"{__name__}.PasswordBackend"
TRIED_PER_EMAIL = 5  # Each costs a hash. The oldest come first, so no stranger can crowd them out.
FAILED_LOGINS = Limit("logins", 200, 900, _("Many logins have failed from your network."))


class PasswordBackend(ModelBackend):
    """django-axes counts the guesses at each name; this counts one address's at all names."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> User | None:
        address = visitor_address(request or HttpRequest())
        check(FAILED_LOGINS, address)
        accounts = User.objects.known_as(username or "").filter(is_active=True)
        # With no account, Django still hashes the password, so that the wait gives nothing away.
        for name in accounts.values_list("username", flat=True)[:TRIED_PER_EMAIL] or [username]:
            if user := super().authenticate(request, name, password, **credentials):
                return user
        spend(FAILED_LOGINS, address)
        return None


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """All spellings of a name, or of an email, share one count of failures."""
    return name_key((credentials or {}).get("username") or "")[:255]


def failed_logins(user: User) -> QuerySet[AccessAttempt]:
    """Not those at an email that someone else has too, or a stranger could lift its lockout."""
    own = [
        name_key(text)
        for text in (user.username, user.email)
        if text and not User.objects.known_as(text).exclude(pk=user.pk).exists()
    ]
    attempts: QuerySet[AccessAttempt] = AccessAttempt.objects.filter(username__in=own)
    return attempts
