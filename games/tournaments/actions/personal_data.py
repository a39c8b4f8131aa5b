"""What becomes of a person's tournaments when their account closes, and as time passes.

Their row is locked, and `games` has already resigned their games.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import User
from games.tournaments.actions import organising
from games.tournaments.actions.locking import changing
from games.tournaments.models import Entrant, Tournament

CANCELLED_KEPT = timedelta(days=30)  # So that a printed link says what became of it.
Status = Entrant.Status


def erase(user: User) -> None:
    """Their results stay, under no name, since other players' points rest on them."""
    for tournament in _lock_tournaments_of(user):
        _give_up(tournament, user)
        with changing(tournament):  # Even with nothing to write, its pages must lose the name.
            entry = tournament.entrants.filter(user=user)
            entry.filter(placings=None).delete()
            if not tournament.over:
                entry.exclude(status__in=[Status.OUT, Status.REMOVED]).update(status=Status.LEFT)


def shut_out(user: User) -> None:
    """For a ban. Tournaments that are over stay as they were."""
    for tournament in _lock_tournaments_of(user):
        if not tournament.over:
            _give_up(tournament, user)
            with changing(tournament):
                entry = tournament.entrants.filter(user=user)
                entry.filter(placings=None).exclude(status=Status.REMOVED).delete()
                entry.update(status=Status.REMOVED)


def _lock_tournaments_of(user: User) -> list[Tournament]:
    """With those of the guests whom they were, who are deleted in the same transaction."""
    entries = Entrant.objects.filter(user__in=[user, *user.former_guests.all()])
    organised = user.tournaments_organised.values_list("pk", flat=True)
    ids = [*entries.values_list("tournament", flat=True), *organised]
    return lock_rows(Tournament.objects.filter(pk__in=ids))


@transaction.atomic
def forget_cancelled() -> None:
    """One that dealt any game is kept, since that game leads to it."""
    old = Q(status=Tournament.Status.CANCELLED, ended_at__lt=timezone.now() - CANCELLED_KEPT)
    unplayed = lock_rows(Tournament.objects.filter(old, round=0).only("pk"))
    Tournament.objects.filter(pk__in=[tournament.pk for tournament in unplayed]).delete()


def _give_up(tournament: Tournament, user: User) -> None:
    """If it is theirs, it stops waiting for them. Its name goes too, as it may hold their own."""
    if tournament.organiser_id != user.pk:
        return
    if tournament.is_open and not tournament.starts_at:
        organising.end_early(tournament, user)
    elif tournament.paused:
        organising.go_on(tournament, user)
    with changing(tournament) as locked:
        locked.organiser = None
        if not locked.named_by_staff:
            locked.name = str(locked)
