"""A guest logs in to an account. Both are locked, and `games` has moved the guest's seats."""

from django.db.models import F

from accounts.locking import lock_rows
from accounts.models import User
from games.actions.lobbies import leave_lobby
from games.actions.play import resign_if_playing
from games.models import Game, Seat
from games.tournaments.actions.locking import changing
from games.tournaments.models import Entrant, Tournament

Status = Entrant.Status
NEAREST_A_SEAT_FIRST = [Status.IN, Status.SITTING_OUT, Status.ABSENT, Status.LEFT, Status.OUT]


def hand_over(guest: User, user: User) -> None:
    """The account gets the guest's entries, with their points and any removal."""
    entered = Tournament.objects.filter(pk__in=guest.entries.values("tournament"))
    for tournament in lock_rows(entered):
        with changing(tournament):
            entries = {e.user_id: e for e in tournament.entrants.filter(user__in=[guest, user])}
            if user.pk not in entries:
                tournament.entrants.filter(user=guest).update(user=user)
            elif guest.pk in entries and not tournament.over:
                _combine(tournament, entries[guest.pk], entries[user.pk])


def _combine(tournament: Tournament, spare: Entrant, kept: Entrant) -> None:
    """Both are entered. The account's entry goes on, and gains the rounds that it missed."""
    if Status.REMOVED not in (spare.status, kept.status):
        spare.placings.exclude(round__in=kept.placings.values("round")).update(entrant=kept)
        kept.program |= spare.program
        # In a knockout round that both were dealt into, only the account's own game counts.
        if not (tournament.knockout and spare.placings.filter(round=tournament.round).exists()):
            statuses = (Status(kept.status), Status(spare.status))
            kept.status = min(statuses, key=NEAREST_A_SEAT_FIRST.index)
        kept.save()
    _resign(spare, kept.user)
    if not spare.placings.exists():
        spare.delete()
    elif spare.status not in (Status.OUT, Status.REMOVED):
        spare.status = Status.LEFT
        spare.save()


def _resign(spare: Entrant, user: User) -> None:
    """Or one person would play at two tables. The login has already locked this lobby and game."""
    for placing in spare.placings.filter(heat__game__status=Game.Status.RUNNING):
        game = Game.objects.get(heat__placings=placing)
        if Seat.objects.filter(game=game, number=placing.seat, user=user).update(user=spare.user):
            Game.objects.filter(pk=game.pk).update(version=F("version") + 1)
            resign_if_playing(game.pk, spare.user_id)
            if game.lobby:
                leave_lobby(game.lobby, user)
