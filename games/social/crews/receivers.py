from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import Block, User
from games import events
from games.engine import Table
from games.models import Kind, Lobby
from games.social.crews.actions import calling, personal_data, results
from games.social.crews.models import Membership
from games.social.crews.selectors.personal_data import data_of


@receiver(events.game_ending)
def note_game(table: Table, **kwargs: Any) -> None:
    results.note_game(table)


@receiver(events.game_ended)
def follow_up(table: Table, **kwargs: Any) -> None:
    results.follow_up(table)


@receiver(post_save, sender=Lobby)
def follow_table(instance: Lobby, **kwargs: Any) -> None:
    if instance.kind == Kind.CREW:
        calling.follow_table(instance)


@receiver(post_save, sender=Block)
def end_calls(instance: Block, **kwargs: Any) -> None:
    calling.end_calls_between(instance.blocker_id, instance.blocked_id)


@receiver(events.collect_lobbies_to_lock)
def crews_tables(user: User, **kwargs: Any) -> QuerySet[Lobby, int]:
    """A crew that ends with them releases its table, whether or not they sit there."""
    tables = Lobby.objects.filter(of_crew__crew__memberships__user=user, closed_at=None)
    return tables.values_list("pk", flat=True)


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    personal_data.leave_every_crew(user, erase=deleted)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    personal_data.hand_over(guest, user)


@receiver(signals.collect_kept_guests)
def keep_guests(**kwargs: Any) -> QuerySet[Membership, Any]:
    return Membership.objects.values("user")


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)
