"""What the tournament is, how far it has got, and the organiser's buttons."""

from itertools import groupby

from games.engine import MIN_PLAYERS
from games.rendering.regions import Region
from games.selectors.rooms import public_terms
from games.tournaments.models import Tournament
from games.tournaments.rendering.page.shared import region
from games.tournaments.rendering.winners import headline
from games.tournaments.selectors.board import Board, Row
from games.tournaments.selectors.positions import final_is_next, final_is_on, has_next_round, ready

NEWEST_SHOWN = 18
ON_THE_PODIUM = 3


def regions(board: Board) -> dict[str, Region]:
    tournament = board.tournament
    terms = public_terms(tournament)
    joined = ready(board) if tournament.is_open else []
    return {
        "heading": region(
            "overview.html#heading",
            name=tournament.name,
            private=tournament.private,
            terms=terms,
            knockout=tournament.knockout,
            rounds=tournament.rounds,
            final=tournament.final,
        ),
        "plan": region(
            "overview.html#plan",
            knockout=tournament.knockout,
            table_size=tournament.table_size,
            rounds=tournament.rounds,
            final=tournament.final,
            minutes=tournament.round_minutes,
            programs=tournament.programs,
        ),
        "rules": region("overview.html#rules", terms=terms),
        "progress": _progress(board),
        "joined": region(
            "overview.html#joined",
            count=len(joined),
            players=tuple(joined[::-1][:NEWEST_SHOWN]),
            more=max(0, len(joined) - NEWEST_SHOWN),
        ),
    }


def controls(board: Board, runs: bool) -> Region:
    tournament = board.tournament
    if not runs or tournament.over:
        return region("controls.html#controls")
    return region(
        "controls.html#controls",
        code=tournament.code,
        is_open=tournament.is_open,
        scheduled=tournament.starts_at is not None,
        too_few=len(ready(board)) < MIN_PLAYERS,
        round=tournament.round,
        on_break=tournament.on_break,
        paused=tournament.paused,
        has_next_round=has_next_round(board),
    )


def _progress(board: Board) -> Region:
    tournament = board.tournament
    if tournament.is_open:
        too_few = len(ready(board)) < MIN_PLAYERS
        return region("progress.html#open", starts_at=tournament.starts_at, too_few=too_few)
    if tournament.status == Tournament.Status.CANCELLED:
        return region("progress.html#cancelled")
    if tournament.over:
        return region(
            "progress.html#finished",
            ended_at=tournament.ended_at,
            headline=headline(board),
            podium=_podium(board),
        )
    return region(
        "progress.html#running",
        round=tournament.round + tournament.on_break,
        rounds=0 if tournament.knockout else tournament.rounds,
        final=final_is_on(board) or final_is_next(board),
        on_break=tournament.on_break,
        paused=tournament.paused,
        deadline=tournament.deadline,
        time_up=all(heat.time_up for heat in board.latest_heats if heat.playing),
    )


def _podium(board: Board) -> tuple[Row, ...]:
    """Those who share a place are all on it, or else none of them is."""
    podium: tuple[Row, ...] = ()
    for _place, sharing in groupby(board.standings, lambda row: row.place):
        if len(with_them := (*podium, *sharing)) > ON_THE_PODIUM:
            break
        podium = with_them
    return podium
