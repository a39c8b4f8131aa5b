"""Noting who is online, for their friends to see."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from games.selectors.sql import id_list
from games.social.friends.models import Friendship, Sighting
from games.social.friends.selectors.people import preferences_of

RENEW_AFTER = timedelta(seconds=60)  # With time to spare before `ONLINE_FOR` is up.
MOST_AT_ONCE = 1000  # So a crowd that comes back after a restart is spread over several calls.


def note_online(user_ids: Collection[int]) -> None:
    """One read, and one write for the few whose sighting is getting old."""
    now = timezone.now()
    old = Sighting.objects.filter(Q(at=None) | Q(at__lte=now - RENEW_AFTER))
    due = old.filter(user__in=id_list(user_ids)).order_by(F("at").desc(nulls_first=True))
    if due_ids := list(due.values_list("pk", flat=True)[:MOST_AT_ONCE]):
        with transaction.atomic():
            # Skipping locked rows, it never waits for another process, and so never deadlocks.
            free = old.filter(pk__in=id_list(due_ids)).select_for_update(skip_locked=True)
            Sighting.objects.filter(pk__in=free.values("pk")).update(at=now)


def review_sightings(*user_ids: int) -> None:
    """For other actions. Nothing is kept of someone who is hidden, or who has no friends."""
    for pk in sorted(user_ids):
        if preferences_of(pk).show_online and Friendship.objects.of(pk).exists():
            Sighting.objects.get_or_create(user_id=pk)
        else:
            Sighting.objects.filter(user=pk).delete()
