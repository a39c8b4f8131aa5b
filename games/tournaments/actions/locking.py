"""The locks under which a tournament changes, in the order that `accounts.locking` gives.

Its row comes after users, lobbies and games, so nothing that holds it may change a running game.
Its entrants, heats and placings are written only under it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_rows, lock_users
from accounts.refusals import Conflict, NotFound
from games.tournaments.models import Tournament


@contextmanager
def changing(tournament: Tournament) -> Iterator[Tournament]:
    """Locks it and yields it fresh. On leaving, saves it as a new version, which pages notice."""
    with transaction.atomic():
        if not (locked := lock_rows(Tournament.objects.filter(pk=tournament.pk))):
            raise NotFound(_("This tournament no longer exists."))
        yield locked[0]
        locked[0].version += 1
        locked[0].save()


@contextmanager
def changing_with_entrants(tournament: Tournament) -> Iterator[Tournament]:
    """As `changing`, to give people seats: none of their accounts can close meanwhile.

    Someone can join between the two locks. It then lets go of both, and starts again.
    """
    # A guest who has logged in gets no seat, and a deletion locks them after their account.
    user_ids = tournament.entrants.filter(user__is_active=True).values_list("user_id", flat=True)
    while True:
        with transaction.atomic():
            users = lock_users(list(user_ids.all()))
            with changing(tournament) as locked:
                if users.keys() >= set(user_ids.all()):
                    yield locked
                    return
            transaction.set_rollback(True)


def check_not_over(tournament: Tournament) -> None:
    if tournament.over:
        raise Conflict(_("This tournament is over."), "over")
