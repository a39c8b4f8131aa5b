"""Turning mail on and off. None is sent to an address until someone has shown that they read it."""

from django.db import transaction
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.limits import Limit, refund, spend
from accounts.locking import lock_account
from accounts.models import User
from accounts.notifications.letters import confirmation_letter
from accounts.notifications.links import user_to_confirm, user_to_unsubscribe
from accounts.notifications.models import Preferences, site_can_mail
from accounts.notifications.selectors import preferences_of
from accounts.notifications.sending.mail import send_mail_now
from accounts.notifications.sending.outcomes import Outcome
from accounts.refusals import Conflict

BY_PERSON = Limit(
    "address checks by person", 5, 3600, gettext_lazy("You have asked for many links.")
)
BY_MAILBOX = Limit(
    "address checks by mailbox", 3, 3600, gettext_lazy("Several links have gone to that address.")
)
BY_NETWORK = Limit(
    "address checks by network",
    40,
    3600,
    gettext_lazy("Many links have been asked for from your network."),
)


def turn_mail_on(user: User, network: str) -> bool:
    """Whether it now is. If not, a link has been mailed with which to confirm the address."""
    if not site_can_mail():
        raise Conflict(_("This site can’t send notifications by mail."))
    with transaction.atomic():
        user = lock_account(user)
        if not user.email:
            raise Conflict(_("Add an email to your account first."))
        preferences = preferences_of(user)
        preferences.by_mail, preferences.language = True, get_language() or ""
        preferences.save()
        if preferences.is_confirmed:
            return True
        limits = {BY_PERSON: str(user.pk), BY_MAILBOX: user.email.lower(), BY_NETWORK: network}
        for limit, who in limits.items():
            spend(limit, who)
    if send_mail_now(confirmation_letter(user)) is not Outcome.SENT:
        for limit, who in limits.items():
            refund(limit, who)
        Preferences.objects.filter(user=user, confirmed_email="").update(by_mail=False)
        raise Conflict(_("The mail couldn’t be sent. Check your address, or try later."))
    return False


@transaction.atomic
def confirm_email(token: str) -> None:
    lock_account(user_to_confirm(token))
    user = user_to_confirm(token)  # Again, since the address could change until it was locked.
    preferences = preferences_of(user)
    if not preferences.by_mail:
        raise Conflict(_("That request was cancelled. Turn mail on again for a new link."))
    preferences.confirmed_email = user.email
    preferences.language = preferences.language or get_language() or ""
    preferences.save()


def turn_mail_off(user: User) -> None:
    Preferences.objects.filter(user=user).update(by_mail=False)


def unsubscribe_mail(token: str) -> None:
    if user := user_to_unsubscribe(token):
        turn_mail_off(user)


def forget_old_address(user: User) -> None:
    """Going back to it later takes a new link, since by then it may be someone else's."""
    outdated = Preferences.objects.filter(user=user)
    if user.email:
        outdated = outdated.exclude(confirmed_email=user.email)
    outdated.update(confirmed_email="", by_mail=False)
