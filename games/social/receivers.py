from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import Block, User
from games import events
from games.models import Lobby
from games.rendering.regions import Region
from games.social import actions
from games.social.rendering import knocks_region
from games.social.selectors import data_of


@receiver(events.collect_own_region)
def collect_knocks(user_id: int, **kwargs: Any) -> Region:
    return knocks_region(user_id)


@receiver(events.people_online)
def catch_up(user_ids: Collection[int], **kwargs: Any) -> None:
    actions.catch_up(user_ids)


@receiver(post_save, sender=Block)
def keep_apart(instance: Block, **kwargs: Any) -> None:
    actions.keep_apart(instance.blocker_id, instance.blocked_id)


@receiver(post_save, sender=Lobby)
def follow_table(instance: Lobby, created: bool, **kwargs: Any) -> None:
    if not created:
        actions.follow_table(instance)


@receiver(signals.account_closing)
def close_account(user: User, **kwargs: Any) -> None:
    actions.erase(user)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    actions.hand_over(guest, user)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
