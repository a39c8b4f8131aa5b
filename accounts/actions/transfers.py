"""Takes a guest to another browser, such as from the one in a chat app to the phone's own."""

import re
from datetime import timedelta

from django.contrib.auth import login
from django.core.signing import BadSignature, TimestampSigner
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.actions.guests import merge_guest
from accounts.actions.moderation import check_browser_not_banned
from accounts.locking import lock_users, still_open
from accounts.logins import BACKEND
from accounts.models import User
from accounts.refusals import NotFound
from accounts.signals import announce_access_change

LINK_LIFE = timedelta(minutes=10)


def transfer_token(guest: User) -> str:
    return _signer(guest).sign(str(guest.pk))


def guest_for_transfer(token: str) -> User:
    guests = User.objects.filter(is_guest=True, is_active=True)
    user_id = re.match(r"[0-9]{1,18}", token)
    guest = guests.filter(pk=user_id[0]).first() if user_id else None
    if guest is None or not _is_current(guest, token):
        message = _("This link has been used, is over ten minutes old, or was copied only in part.")
        raise NotFound(message)
    return guest


def transfer_guest(request: HttpRequest, token: str) -> None:
    """Logs the guest's old browser out, or whoever made a link could see its user's dice.

    For the same reason, someone who is logged in here stays who they are, and takes the games.
    """
    check_browser_not_banned(request)
    guest, here = guest_for_transfer(token), request.user
    with transaction.atomic():
        locked = lock_users([guest.pk, here.pk] if here.pk else [guest.pk])
        guest = guest_for_transfer(token)  # Another browser may have been quicker.
        guest.set_unusable_password()  # It is random, and sessions and links are signed with it.
        guest.save(update_fields=["password"])
        if here.pk and here != guest:
            merge_guest(guest, still_open(locked.get(here.pk)))
        else:
            login(request, guest, BACKEND)
            announce_access_change(guest.pk)


def _is_current(guest: User, token: str) -> bool:
    try:
        _signer(guest).unsign(token, max_age=LINK_LIFE)
    except BadSignature:
        return False
    return True


def _signer(guest: User) -> TimestampSigner:
    return TimestampSigner(sep=".", salt=f"{__name__} {guest.password}")
