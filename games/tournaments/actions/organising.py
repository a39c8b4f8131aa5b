"""What an organiser, or staff, may do. An evening needs none of it but perhaps the start."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Conflict
from games.engine import MIN_PLAYERS
from games.tournaments.actions import clock, entering, results
from games.tournaments.actions.access import check_runs
from games.tournaments.actions.dealing import deal_round
from games.tournaments.actions.locking import changing, changing_with_entrants, check_not_over
from games.tournaments.models import Entrant, Heat, Tournament
from games.tournaments.models.tournament import MAX_ENTRANTS

SECONDS_TO_GATHER = 10  # What is left of a break that is resumed or skipped.


def start(tournament: Tournament, user: User) -> Tournament:
    check_runs(tournament, user)
    with changing_with_entrants(tournament) as tournament:
        check_not_over(tournament)
        if not tournament.is_open:
            raise Conflict(_("This tournament has already started."), "already_started")
        if tournament.entrants.admitted().count() < MIN_PLAYERS:
            raise Conflict(_("A tournament needs two players. Share its code."), "too_few")
        deal_round(tournament)
    return tournament


def pause(tournament: Tournament, user: User) -> Tournament:
    """Games that are running play on. The next round waits."""
    check_runs(tournament, user)
    with changing(tournament) as tournament:
        _check_running(tournament)
        tournament.paused = True
        if tournament.on_break:
            results.begin_break(tournament, results.LONGEST_PAUSE)
    return tournament


def resume(tournament: Tournament, user: User) -> Tournament:
    """Ends a pause, and any break within a few seconds."""
    check_runs(tournament, user)
    with changing(tournament) as tournament:
        _check_running(tournament)
        tournament.paused = False
        if tournament.on_break and (was := tournament.deadline):
            seconds = min(tournament.break_seconds, SECONDS_TO_GATHER)
            results.begin_break(tournament, timedelta(seconds=seconds))
            tournament.deadline = min(was, tournament.deadline)
    return tournament


def call_time(tournament: Tournament, user: User, game_id: str) -> Tournament:
    """On one table. Its hand in play is finished."""
    check_runs(tournament, user)
    playing = tournament.heats.filter(status=Heat.Status.PLAYING, cut_at=None)
    clock.call_time(tournament, [heat for heat in playing if heat.game_id == game_id])
    return tournament


def remove(tournament: Tournament, user: User, entrant_id: int) -> Tournament:
    """They resign any game, drop out of the standings, and cannot join again unless readmitted."""
    check_runs(tournament, user)
    if entrant := tournament.entrants.filter(pk=entrant_id).first():
        return entering.withdraw(tournament, entrant.user_id, Entrant.Status.REMOVED)
    return tournament


def readmit(tournament: Tournament, user: User, entrant_id: int) -> Tournament:
    """They are as one who has left: free to join again, if there is still a way in."""
    check_runs(tournament, user)
    with changing(tournament) as tournament:
        check_not_over(tournament)
        entry = tournament.entrants.filter(pk=entrant_id, status=Entrant.Status.REMOVED)
        entry.filter(placings=None).delete()
        if entry.exists() and tournament.entrants.admitted().count() >= MAX_ENTRANTS:
            raise Conflict(_("Their place has been taken, and the tournament is full."), "full")
        entry.update(status=Entrant.Status.LEFT)
    return tournament


def end_early(tournament: Tournament, user: User) -> Tournament:
    """With the standings as they are. Games that are still running are called off."""
    check_runs(tournament, user)
    with changing(tournament) as tournament:
        results.score_ended_games(tournament)
        if not tournament.over:
            results.finish(tournament)
    return tournament


def _check_running(tournament: Tournament) -> None:
    check_not_over(tournament)
    if tournament.is_open:
        raise Conflict(_("This tournament has not started."), "not_started")
