"""What becomes of someone's notifications as their account changes, and as time passes."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from accounts.notifications.actions.mail import turn_mail_off
from accounts.notifications.actions.outbox import drop
from accounts.notifications.models import Delivery, Notification, Preferences, Subscription

KEYS_KEPT = timedelta(days=7)  # From when the notice expires.


def close_account(user: User, *, deleted: bool) -> None:
    drop(Delivery.objects.filter(notification__user=user))
    user.subscriptions.all().delete()
    turn_mail_off(user)
    if deleted:
        user.notifications.all().delete()
        Preferences.objects.filter(user=user).delete()


def hand_over(guest: User, user: User) -> None:
    """A subscription serves the account only once `follow_login` finds it logged in there."""
    guest.subscriptions.update(user=user)
    guest.notifications.exclude(key__in=user.notifications.values("key")).update(user=user)
    if not Preferences.objects.filter(user=user).exists():
        Preferences.objects.filter(user=guest).update(user=user)
    close_account(guest, deleted=True)


def clean_up() -> None:
    now = timezone.now()
    drop(Delivery.objects.filter(notification__expires__lt=now))
    Notification.objects.filter(expires__lt=now - KEYS_KEPT).delete()
    subscriptions = Subscription.objects.select_related("user").iterator()
    for lapsed in [one for one in subscriptions if not one.is_current]:
        Subscription.objects.filter(pk=lapsed.pk, login=lapsed.login).delete()
