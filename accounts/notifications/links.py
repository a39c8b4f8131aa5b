"""The signed links in mails. Each is for one person at one address, and needs no login."""

from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, Signer, TimestampSigner
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import NotFound

CONFIRMATION_LIFE = timedelta(days=1)


def confirmation_link(user: User) -> str:
    token = _confirming().sign(_mailbox(user))
    return settings.SITE_URL + reverse("confirm_email", args=[token])


def unsubscribe_link(user: User) -> str:
    token = _unsubscribing().sign(_mailbox(user))
    return settings.SITE_URL + reverse("unsubscribe_mail", args=[token])


def user_to_confirm(token: str) -> User:
    try:
        user = _owner(_confirming().unsign(token, max_age=CONFIRMATION_LIFE))
    except BadSignature:
        raise NotFound(_("This link is over a day old, or was copied only in part.")) from None
    if user is None or not user.is_active:
        raise NotFound(_("This link is for an address that the account no longer has."))
    return user


def user_to_unsubscribe(token: str) -> User | None:
    """None if the account no longer has that address, which then gets no mail anyway."""
    try:
        return _owner(_unsubscribing().unsign(token))
    except BadSignature:
        raise NotFound(_("This link doesn’t work. It may have been copied only in part.")) from None


def _mailbox(user: User) -> str:
    """Links end up in logs, so they hold no readable address."""
    return f"{user.pk}-{salted_hmac(__name__, user.email, algorithm='sha256').hexdigest()[:12]}"


def _owner(mailbox: str) -> User | None:
    user = User.objects.filter(pk=mailbox.partition("-")[0]).first()
    return user if user and _mailbox(user) == mailbox else None


def _confirming() -> TimestampSigner:
    return TimestampSigner(sep=".", salt="notifications.confirm")


def _unsubscribing() -> Signer:
    return Signer(sep=".", salt="notifications.unsubscribe")
