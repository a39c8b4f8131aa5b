from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games.events import collect_page_with_code
from games.tournaments.actions import merging, personal_data
from games.tournaments.actions.access import access_tournament
from games.tournaments.models import Entrant, Tournament
from games.tournaments.selectors.personal_data import awaited_entries, data_of


@receiver(signals.account_closing)
def close_account(user: User, deleted: bool, **kwargs: Any) -> None:
    if deleted:
        personal_data.erase(user)
    else:
        personal_data.shut_out(user)


@receiver(signals.guest_merging)
def merge_guest(guest: User, user: User, **kwargs: Any) -> None:
    merging.hand_over(guest, user)


@receiver(signals.collect_kept_guests)
def keep_guests(**kwargs: Any) -> QuerySet[Entrant, Any]:
    return awaited_entries().values("user")


@receiver(signals.collect_data)
def collect_data(user: User, **kwargs: Any) -> dict[str, Any]:
    return data_of(user)


@receiver(collect_page_with_code)
def find_by_code(code: str, user_id: int | None, address: str, **kwargs: Any) -> str | None:
    if not Tournament.objects.filter(code=code).exists():
        return None
    return access_tournament(code, user_id, address).get_absolute_url()
