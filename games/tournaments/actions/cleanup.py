"""Deleting the tournaments that nobody has a use for."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.locking import lock_rows
from games.tournaments.models import Tournament

CANCELLED_KEPT = timedelta(days=30)  # So that a printed link says what became of it.


@transaction.atomic
def forget_cancelled() -> None:
    """One that dealt any game is kept, since that game leads to it."""
    old = Q(status=Tournament.Status.CANCELLED, ended_at__lt=timezone.now() - CANCELLED_KEPT)
    unplayed = lock_rows(Tournament.objects.filter(old, round=0).only("pk"))
    Tournament.objects.filter(pk__in=[tournament.pk for tournament in unplayed]).delete()
