"""Scoring the games that have ended, and what follows a round's last. Hold the tournament."""

import random
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.engine import MIN_PLAYERS
from games.engine.state import winners
from games.models import Game, Move, Seat
from games.tournaments import scoring
from games.tournaments.models import Entrant, Heat, Placing, Tournament
from games.tournaments.selectors.board import load_board

LONGEST_PAUSE = timedelta(hours=12)  # The tournament then ends as it stands.
Status = Entrant.Status


def score_ended_games(tournament: Tournament) -> None:
    ended = tournament.heats.filter(status=Heat.Status.PLAYING).exclude(
        game__status=Game.Status.RUNNING
    )
    if not (heats := list(ended.prefetch_related("placings", "game__seats"))):
        return
    placings = [placing for heat in heats for placing in _placed(heat)]
    if tournament.knockout:
        _make_cuts(tournament, [heat for heat in heats if not heat.final])
    else:
        _note_absences(tournament, heats)
    Placing.objects.bulk_update(placings, ["place", "goes_on"])
    Heat.objects.filter(pk__in=[heat.pk for heat in heats]).update(status=Heat.Status.SCORED)
    if not tournament.heats.filter(status=Heat.Status.PLAYING).exists():
        if heats[0].final or not _has_more_rounds(tournament):
            finish(tournament)
        else:
            begin_break(tournament, timedelta(seconds=tournament.break_seconds))


def begin_break(tournament: Tournament, length: timedelta) -> None:
    tournament.on_break = True
    tournament.deadline = timezone.now() + (LONGEST_PAUSE if tournament.paused else length)


def finish(tournament: Tournament) -> None:
    """With the standings as they are. If no game was scored, it is cancelled."""
    now = timezone.now()
    cut_off = tournament.heats.filter(status=Heat.Status.PLAYING).update(status=Heat.Status.VOID)
    played = tournament.heats.filter(status=Heat.Status.SCORED).exists()
    tournament.status = Tournament.Status.FINISHED if played else Tournament.Status.CANCELLED
    tournament.ended_at, tournament.on_break, tournament.paused = now, False, False
    tournament.deadline = now if cut_off else None  # The clock has their games to call off.
    if played:
        scores = load_board(tournament).scores
        first = winners([score.place for score in scores])
        entrants = [
            Entrant(pk=score.player, place=score.place, won=index in first)
            for index, score in enumerate(scores)
        ]
        Entrant.objects.bulk_update(entrants, ["place", "won"])


def _placed(heat: Heat) -> list[Placing]:
    """A game that staff called off has no places, and counts as a draw."""
    places = [seat.place or 1 for seat in heat.game.seats.all()]
    for placing in (placings := list(heat.placings.all())):
        placing.place = places[placing.seat]
    return placings


def _make_cuts(tournament: Tournament, heats: list[Heat]) -> None:
    points = {score.player: score.points for score in load_board(tournament).scores}
    out: list[int] = []
    for heat in heats:
        places = {placing.entrant_id: placing.place or 0 for placing in heat.placings.all()}
        through = scoring.going_on(places, points, random.Random(f"{tournament.seed} {heat}"))
        for placing in heat.placings.all():
            placing.goes_on = placing.entrant_id in through
        out += places.keys() - through
    tournament.entrants.filter(pk__in=out, status=Status.IN).update(status=Status.OUT)


def _note_absences(tournament: Tournament, heats: list[Heat]) -> None:
    """Whoever forfeited on time, or left every turn to the clock, would hold up another table."""
    own_moves = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"), by="player")
    absent = Seat.objects.filter(
        Q(deserted=True) | Q(~Exists(own_moves), timeouts__gt=0), game__heat__in=heats
    )
    entrants = tournament.entrants.filter(user__in=absent.values("user"))
    entrants.filter(status__in=[Status.IN, Status.SITTING_OUT]).update(status=Status.ABSENT)


def _has_more_rounds(tournament: Tournament) -> bool:
    if tournament.knockout:
        return tournament.entrants.filter(status=Status.IN).count() >= MIN_PLAYERS
    return tournament.round < tournament.rounds + tournament.final
