from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import Block, User
from games import events
from games.social.friends.actions import parting, presence
from games.social.friends.selectors.personal_data import data_of


@receiver(events.people_online)
def note_online(user_ids: Collection[int], **kwargs: Any) -> None:
    presence.note_online(user_ids)


@receiver(post_save, sender=Block)
def heed_block(instance: Block, **kwargs: Any) -> None:
    parting.heed_block(instance.blocker_id, instance.blocked_id)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    parting.heed_guests_blocks(guest, user)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    parting.close_account(user, deleted=deleted)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
