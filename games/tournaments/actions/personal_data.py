"""What becomes of a person's tournaments when their account closes.

Their row is locked, and `games` has already resigned their games.
"""

from accounts.locking import lock_rows
from accounts.models import User
from games.tournaments.actions import organising
from games.tournaments.actions.locking import changing
from games.tournaments.models import Entrant, Tournament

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


def _give_up(tournament: Tournament, user: User) -> None:
    """If it is theirs, it stops waiting for them. Its name goes too, as it may hold their own."""
    if tournament.organiser_id != user.pk:
        return
    if tournament.is_open and not tournament.starts_at:
        organising.end_early(tournament, user)
    elif tournament.paused:
        organising.resume(tournament, user)
    with changing(tournament) as locked:
        locked.organiser = None
        if not locked.named_by_staff:
            locked.name = str(locked)
