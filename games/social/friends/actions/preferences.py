from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from games.social.friends.actions import presence
from games.social.friends.actions.pairs import check_has_account
from games.social.friends.models import Preferences


@transaction.atomic
def set_preferences(user: User, *, challengers: str, show_online: bool) -> None:
    """Challenges that have already arrived stay open."""
    check_has_account(lock_account(user))
    chosen = {"challengers": challengers, "show_online": show_online}
    Preferences.objects.update_or_create(user=user, defaults=chosen)
    presence.review_sightings(user.pk)
