"""What a tournament does by itself. Its rows are the truth, so any look can be lost or doubled."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from accounts.locking import lock_rows
from games.actions import liveness, refereeing
from games.engine import MIN_PLAYERS
from games.failures import errors_logged
from games.models import Game
from games.tournaments.actions import results
from games.tournaments.actions.dealing import deal_round
from games.tournaments.actions.locking import changing, changing_with_entrants
from games.tournaments.models import Heat, Tournament
from games.tournaments.selectors.heats import newly_missed

OVERTIME = timedelta(minutes=3)  # For the hand in play when time is called.
WAITS_FOR_PLAYERS = timedelta(minutes=15)  # After a set start, for a second player to come.


def sweep() -> None:
    """Scores every game that has ended, and meets every deadline that has passed."""
    playing = Heat.objects.filter(status=Heat.Status.PLAYING)
    ended = playing.exclude(game__status=Game.Status.RUNNING)
    for tournament in Tournament.objects.filter(pk__in=ended.values("tournament")):
        with errors_logged(str(tournament)), changing(tournament) as locked:
            results.score_ended_games(locked)
    for tournament in Tournament.objects.filter(pk__in=newly_missed().values("heat__tournament")):
        with errors_logged(str(tournament)), changing(tournament) as locked:
            results.set_aside_absent(locked)
    if liveness.outage_outstanding():
        return
    for tournament in Tournament.objects.filter(deadline__lte=timezone.now()):
        with errors_logged(str(tournament)):
            _meet_deadline(tournament)
    for heat in playing.filter(cut_at__lte=timezone.now()).select_related("tournament"):
        with errors_logged(f"game {heat.game_id}"):
            _cut_short(heat)


def make_up_for_outage(length: timedelta) -> None:
    """Rounds, last hands and breaks get back the time in which nobody could reach them."""
    running = Tournament.objects.running()
    ids = [tournament.pk for tournament in lock_rows(running.only("pk"))]
    running.filter(pk__in=ids).update(deadline=F("deadline") + length, version=F("version") + 1)
    playing = Heat.objects.filter(tournament__in=ids, status=Heat.Status.PLAYING)
    playing.update(cut_at=F("cut_at") + length)


def call_time(tournament: Tournament, heats: list[Heat]) -> None:
    for heat in heats:
        refereeing.call_time(heat.game_id)
    _allow_overtime(tournament, heats)


def call_off_void_games(tournament: Tournament) -> None:
    """Those that were running when it was ended."""
    running = Game.objects.running().filter(heat__tournament=tournament)
    for game_id in running.values_list("pk", flat=True):
        refereeing.call_off(game_id)
    with changing(tournament) as locked:
        locked.deadline = None


def _meet_deadline(tournament: Tournament) -> None:
    if tournament.over:
        call_off_void_games(tournament)
    elif tournament.running and not tournament.on_break:
        late = tournament.heats.filter(round=tournament.round, status=Heat.Status.PLAYING)
        if heats := list(late.filter(cut_at=None)):
            call_time(tournament, heats)
    elif not _waits_for_players(tournament):
        with changing_with_entrants(tournament) as locked:
            if (locked.deadline, locked.round) != (tournament.deadline, tournament.round):
                return  # Another sweep, or the organiser, got there first.
            if locked.paused or (locked.is_open and not locked.starts_at):
                results.finish(locked)
            else:
                deal_round(locked)


def _waits_for_players(tournament: Tournament) -> bool:
    return (
        tournament.is_open
        and tournament.starts_at is not None
        and timezone.now() < tournament.starts_at + WAITS_FOR_PLAYERS
        and tournament.entrants.admitted().count() < MIN_PLAYERS
    )


def _cut_short(heat: Heat) -> None:
    if liveness.all_is_well():
        refereeing.cut_short(heat.game_id)
    else:  # Its players may be stranded on a web process that has frozen.
        _allow_overtime(heat.tournament, [heat])


def _allow_overtime(tournament: Tournament, heats: list[Heat]) -> None:
    with changing(tournament):
        Heat.objects.filter(pk__in=[h.pk for h in heats]).update(cut_at=timezone.now() + OVERTIME)
