"""What games does when it hears from accounts."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.actions import chat, personal_data
from games.selectors.personal_data import data_of


@receiver(signals.access_changed)
def recheck_sockets(user_id: int, **kwargs: Any) -> None:
    events.send_access_change(user_id)
    chat.show_mute(user_id)


@receiver(signals.account_leaving)
def lock_tables(user: User, **kwargs: Any) -> None:
    personal_data.lock_tables(user)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    personal_data.withdraw(user)
    if deleted:
        personal_data.erase(user)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    personal_data.hand_over(guest, user)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
