"""Signing up, logging in, and staying logged in."""

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.actions.guests import merge_guest
from accounts.limits import Limit, spend, visitor_address
from accounts.logins import BACKEND
from accounts.models import User
from accounts.names import clean_name
from accounts.refusals import Conflict, Forbidden

SIGNUPS = Limit("signups", 60, 3600, gettext_lazy("Many people have signed up from your network."))
NAME_TAKEN = gettext_lazy("That name is taken, or looks too much like one that is.")


def check_signups_open() -> None:
    if not settings.SIGNUPS:
        raise Forbidden(_("Sign-ups are closed. Ask whoever runs this site for an account."))


def sign_up(request: HttpRequest, name: str, password: str, email: str = "") -> User:
    """Register the visitor and log them in. A guest keeps their row, and so their games."""
    check_signups_open()
    username = clean_name(name)
    spend(SIGNUPS, visitor_address(request))
    guest = _guest(request)
    user = User.objects.get(pk=guest.pk) if guest else User()
    user.username, user.nickname, user.is_guest = username, "", False
    # Not set_password(), which would close the tables that a guest has open in other tabs.
    user.email, user.password = User.objects.normalize_email(email), make_password(password)
    changed = ["username", "nickname", "is_guest", "email", "password"]
    try:
        with transaction.atomic():
            user.save(update_fields=changed if guest else None)
    except IntegrityError:
        raise Conflict(NAME_TAKEN, "name_taken") from None
    login(request, user, BACKEND)
    return user


def log_in(request: HttpRequest, user: User) -> None:
    """For someone who has proved who they are. What they did as a guest comes with them."""
    guest = _guest(request)
    with transaction.atomic():
        if guest:
            merge_guest(guest, user)
        login(request, user, BACKEND)


def record_visit(user_id: int) -> None:
    User.objects.filter(pk=user_id).update(last_seen=timezone.localdate())


def _guest(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) and request.user.is_guest else None
