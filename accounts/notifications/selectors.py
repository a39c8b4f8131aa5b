from django.conf import settings
from django.db.models import Q

from accounts.models import User
from accounts.notifications.models import Preferences


def preferences_of(user: User) -> Preferences:
    """Unsaved defaults, for someone who has chosen nothing."""
    try:
        return user.notice_preferences
    except Preferences.DoesNotExist:
        return Preferences(user=user)


def is_reachable(user: User) -> bool:
    """Whether they have any channel turned on."""
    channels = Q(subscriptions__login=user.get_session_auth_hash())
    if settings.SENDS_MAIL and settings.SITE_URL and user.email:
        channels |= Q(
            notice_preferences__by_mail=True, notice_preferences__confirmed_email=user.email
        )
    return User.objects.filter(channels, pk=user.pk).exists()
