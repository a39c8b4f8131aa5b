from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.engine import Table
from games.models.kinds import TRAITS
from games.social.friends.actions import challenge_news, parting, presence
from games.social.friends.selectors.personal_data import data_of
from games.social.signals import block_added


@receiver(events.people_online)
def note_online(user_ids: Collection[int], **kwargs: Any) -> None:
    presence.note_online(user_ids)


@receiver(events.game_ended)
def take_back_acceptance(table: Table, **kwargs: Any) -> None:
    if TRAITS[table.kind].rematched:
        challenge_news.take_back_acceptance(table.id)


@receiver(block_added)
def keep_apart(blocker_id: int, blocked_id: int, **kwargs: Any) -> None:
    parting.keep_apart(blocker_id, blocked_id)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    parting.close_account(user, deleted=deleted)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
