from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.engine import Table
from games.training.ladder.actions import personal_data, results
from games.training.ladder.selectors.personal_data import data_of, guests_with_progress


@receiver(events.game_ending)
def record_duel(table: Table, **kwargs: Any) -> None:
    results.record_duel(table)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    """By now `games` has resigned any running duel, so that loss is erased with the rest."""
    if deleted:
        personal_data.erase(user)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    personal_data.hand_over(guest, user)


@receiver(signals.collect_kept_guests)
def keep_guests(**kwargs: Any) -> QuerySet[User, Any]:
    return guests_with_progress()


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
