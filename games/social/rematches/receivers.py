from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.engine import Table
from games.models.kinds import TRAITS
from games.social.rematches.actions import answers, asking
from games.social.rematches.selectors.personal_data import data_of


@receiver(events.game_ended)
def take_back_start(table: Table, **kwargs: Any) -> None:
    if TRAITS[table.kind].rematched:
        asking.take_back_start(table.id)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    """A ban needs nothing here: it takes their seat in the lobby, without which no offer stands."""
    if deleted:
        answers.erase(user)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
