from typing import Any

from django.db.models import Q

from accounts.models import User
from accounts.notifications.models import Delivery, Preferences, Subscription, site_can_mail


def preferences_of(user: User) -> Preferences:
    """Unsaved defaults, for someone who has chosen nothing."""
    try:
        return user.notice_preferences
    except Preferences.DoesNotExist:
        return Preferences(user=user)


def is_reachable(user: User) -> bool:
    """Whether they have any channel turned on."""
    channels = Q(subscriptions__login=user.get_session_auth_hash())
    if site_can_mail() and user.email:
        channels |= Q(
            notice_preferences__by_mail=True, notice_preferences__confirmed_email=user.email
        )
    return User.objects.filter(channels, pk=user.pk).exists()


def subscriptions_of(user: User) -> list[Subscription]:
    return list(user.subscriptions.filter(login=user.get_session_auth_hash()))


def data_of(user: User) -> dict[str, Any]:
    """Without a subscription's address and keys, with which anyone could push to that browser."""
    preferences = preferences_of(user)
    unsent = Delivery.objects.filter(notification__user=user).order_by("pk")
    devices = [
        {
            "browser": one.browser_name,
            "system": one.system_name,
            "push_service": one.host,
            "language": one.language,
            "since": one.created,
        }
        for one in user.subscriptions.all()
    ]
    return {
        "notifications": {
            "devices": devices,
            "by_mail": preferences.by_mail,
            "confirmed_email": preferences.confirmed_email,
            "mail_language": preferences.language,
            "topics_off": preferences.topics_off,
            "recent": list(user.notifications.order_by("pk").values("topic", "created")),
            "unsent": list(unsent.values("service", "title", "body", "path")),
        }
    }
