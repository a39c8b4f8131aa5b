from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.engine import Table
from games.models import Lobby, Member
from games.social.slow_games.actions import bookmarks, reminders
from games.social.slow_games.selectors.personal_data import data_of


@receiver([events.turn_began, events.game_ended])
def move_on(table: Table, **kwargs: Any) -> None:
    if table.slow:
        reminders.move_on(table)


@receiver(signals.collect_kept_guests)
def keep_guests(**kwargs: Any) -> QuerySet[Member, Any]:
    return Member.objects.filter(lobby__in=Lobby.objects.slow(), user__is_guest=True).values("user")


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    if deleted:
        bookmarks.erase(user)


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
