from typing import Any, cast

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.actions.blocks import erase_blocks
from accounts.limits import Limit, spend
from accounts.locking import lock_users
from accounts.models import User
from accounts.names import DELETED_NAME
from accounts.signals import account_closing, announce_access_change, collect_data

DOWNLOADS = Limit("downloads", 10, 3600, _("You have downloaded your data many times."))


def gather_data(user: User) -> dict[str, Any]:
    """Everything that the site keeps about this person, but for secrets."""
    spend(DOWNLOADS, str(user.pk))
    data: dict[str, Any] = {
        "account": {
            "name": user.name,
            "email": user.email,
            "guest": user.is_guest,
            "muted": user.is_muted,
            "joined": user.date_joined,
            "last_login": user.last_login,
            "last_seen": user.last_seen,
        },
        "tokens": list(user.tokens.values("label", "created", "last_used")),
        "blocked": [block.blocked.name for block in user.blocks.select_related("blocked")],
    }
    for _receiver, more in collect_data.send(User, user=user):
        data |= cast(dict[str, Any], more)
    return data


@transaction.atomic
def delete_account(user: User) -> None:
    """Empty the row instead of removing it, so that opponents' replays still work."""
    if not lock_users([user.pk]):
        return  # A guest who has just been forgotten.
    user.refresh_from_db()
    account_closing.send(User, user=user, deleted=True)
    user.tokens.all().delete()
    erase_blocks(user)
    user.groups.clear()
    user.user_permissions.clear()
    _erase_name_from_logs(user)
    user.username = user.last_login = None
    user.nickname = user.email = ""
    user.is_active = user.is_guest = user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
    announce_access_change(user.pk)


def _erase_name_from_logs(user: User) -> None:
    about_users = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    about_users.filter(object_id=str(user.pk)).update(object_repr=DELETED_NAME)
    if user.name_key:
        AccessAttempt.objects.filter(username=user.name_key).delete()
