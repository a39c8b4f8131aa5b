"""Scoring the games that have ended, and what follows a round's last. Hold the tournament."""

import random
from datetime import timedelta

from django.utils import timezone

from games.engine import MIN_PLAYERS
from games.engine.packing import unpack
from games.engine.settling import settle_time
from games.models import Game
from games.tournaments import scoring
from games.tournaments.models import Entrant, Heat, Placing, Tournament
from games.tournaments.selectors.board import load_board
from games.tournaments.selectors.heats import newly_missed

LONGEST_PAUSE = timedelta(hours=12)  # The tournament then ends as it stands.
BREAK_TO_COME_BACK = timedelta(minutes=5)
Status = Entrant.Status


def score_ended_games(tournament: Tournament) -> None:
    playing = tournament.heats.filter(status=Heat.Status.PLAYING)
    ended = playing.exclude(game__status=Game.Status.RUNNING)
    if not (heats := list(ended.prefetch_related("placings", "game"))):
        return
    set_aside_absent(tournament)
    placings = [placing for heat in heats for placing in _placed(heat)]
    if tournament.knockout:
        _make_cuts(tournament, [heat for heat in heats if not heat.final])
    Placing.objects.bulk_update(placings, ["place", "goes_on"])
    Heat.objects.filter(pk__in=[heat.pk for heat in heats]).update(status=Heat.Status.SCORED)
    if not playing.exists():
        if heats[0].final or not _has_more_rounds(tournament):
            finish(tournament)
        else:
            begin_break(tournament, _break_length(tournament))


def set_aside_absent(tournament: Tournament) -> None:
    """Or they would hold up another table. It is done once, so they can say that they are back."""
    missed = list(newly_missed().filter(heat__tournament=tournament).values_list("pk", flat=True))
    Placing.objects.filter(pk__in=missed).update(missed=True)
    entrants = tournament.entrants.filter(placings__in=missed)
    entrants.filter(status__in=[Status.IN, Status.SITTING_OUT]).update(status=Status.ABSENT)


def begin_break(tournament: Tournament, length: timedelta) -> None:
    tournament.on_break = True
    tournament.deadline = timezone.now() + (LONGEST_PAUSE if tournament.paused else length)


def finish(tournament: Tournament) -> None:
    """With the standings as they are. If no game was scored, it is cancelled."""
    now = timezone.now()
    cut_off = tournament.heats.filter(status=Heat.Status.PLAYING).update(status=Heat.Status.VOID)
    scored = tournament.heats.filter(status=Heat.Status.SCORED)
    byes = Placing.objects.filter(entrant__tournament=tournament, heat=None)
    byes.exclude(round__in=scored.values("round")).delete()  # Nobody else could score in it.
    played = scored.exists()
    tournament.status = Tournament.Status.FINISHED if played else Tournament.Status.CANCELLED
    tournament.ended_at, tournament.on_break, tournament.paused = now, False, False
    tournament.deadline = now if cut_off else None  # The clock has their games to call off.
    if played:
        scores = load_board(tournament).scores
        won = scoring.winners(scores)
        entrants = [Entrant(pk=s.player, place=s.place, won=s.player in won) for s in scores]
        Entrant.objects.bulk_update(entrants, ["place", "won"])


def _placed(heat: Heat) -> list[Placing]:
    """A game that staff called off is placed as it stood."""
    state = unpack(heat.game.rules, heat.game.state)
    places = (state if state.over else settle_time(state)).places
    for placing in (placings := list(heat.placings.all())):
        placing.place = places[placing.seat]
    return placings


def _make_cuts(tournament: Tournament, heats: list[Heat]) -> None:
    board = load_board(tournament)
    still_in = {player.pk for player in board.players if player.status == Status.IN}
    points = {score.player: score.points for score in board.scores if score.player in still_in}
    out: list[int] = []
    for heat in heats:
        places = {placing.entrant_id: placing.place or 0 for placing in heat.placings.all()}
        through = scoring.going_on(places, points, random.Random(f"{tournament.seed} {heat}"))
        for placing in heat.placings.all():
            placing.goes_on = placing.entrant_id in through
        out += places.keys() - through
    tournament.entrants.filter(pk__in=out, status=Status.IN).update(status=Status.OUT)


def _break_length(tournament: Tournament) -> timedelta:
    """If most people missed their games, the room's network has probably failed."""
    usual = timedelta(seconds=tournament.break_seconds)
    seated = Placing.objects.filter(heat__tournament=tournament, round=tournament.round)
    away = seated.filter(entrant__status=Status.ABSENT, entrant__program=False).count()
    return max(usual, BREAK_TO_COME_BACK) if 2 * away > seated.count() else usual


def _has_more_rounds(tournament: Tournament) -> bool:
    if tournament.knockout:
        return tournament.entrants.filter(status=Status.IN).count() >= MIN_PLAYERS
    return tournament.plans_another_round
