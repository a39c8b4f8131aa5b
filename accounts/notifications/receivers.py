from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from accounts.notifications import actions
from accounts.notifications.selectors import data_of


@receiver(post_save, sender=User)
def user_saved(
    instance: User, created: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    """Staff can change an address too, in the admin."""
    if not created and (update_fields is None or "email" in update_fields):
        actions.forget_old_address(instance)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    actions.close_account(user, deleted=deleted)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    actions.hand_over(guest, user)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
