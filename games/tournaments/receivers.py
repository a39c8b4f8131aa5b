from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import events
from games.engine import Table
from games.models import Seat
from games.models.kinds import TRAITS
from games.rendering.regions import Region
from games.tournaments.actions import clock, merging, personal_data, ushering
from games.tournaments.actions.access import access_tournament
from games.tournaments.models import Entrant, Tournament
from games.tournaments.rendering.your_table import your_table_region
from games.tournaments.selectors.personal_data import data_of


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    if deleted:
        personal_data.erase(user)
    else:
        personal_data.shut_out(user)


@receiver(events.collect_lobbies_to_lock)
def tables_of_former_guests(user: User, **kwargs: Any) -> QuerySet[Seat, int]:
    """A guest who was entered beside their account keeps a seat, and is deleted with it."""
    seats = Seat.objects.filter(user__merged_into=user, ended_at=None, game__lobby__isnull=False)
    return seats.values_list("game__lobby", flat=True)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    merging.hand_over(guest, user)


@receiver(signals.collect_kept_guests)
def keep_guests(**kwargs: Any) -> QuerySet[Entrant, Any]:
    return Entrant.objects.expected().values("user")


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)


@receiver(events.collect_page_with_code)
def find_by_code(code: str, user_id: int | None, address: str, **kwargs: Any) -> str | None:
    if not Tournament.objects.filter(code=code).exists():
        return None
    return access_tournament(code, user_id, address).get_absolute_url()


@receiver(events.collect_own_region)
def collect_your_table(user_id: int, **kwargs: Any) -> Region:
    return your_table_region(user_id)


@receiver(events.people_online)
def usher_again(user_ids: Collection[int], **kwargs: Any) -> None:
    ushering.usher_again(user_ids)


@receiver(events.game_ended)
def release_players(table: Table, **kwargs: Any) -> None:
    if TRAITS[table.kind].in_tournament:
        ushering.release(table)


@receiver(events.outage_ended)
def make_up_for_outage(length: timedelta, **kwargs: Any) -> None:
    clock.make_up_for_outage(length)
