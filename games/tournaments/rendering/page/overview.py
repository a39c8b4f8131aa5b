"""What the tournament is, how far it has got, and the organiser's buttons."""

from games.rendering.regions import Region
from games.selectors.rooms import public_terms
from games.tournaments.models import Tournament
from games.tournaments.rendering.shared import page_region
from games.tournaments.rendering.winners import PODIUM_PLACES, Step, headline, podium
from games.tournaments.selectors.board import Board
from games.tournaments.selectors.positions import has_next_round, progress_of, ready

NEWEST_SHOWN = 18


def regions(board: Board) -> dict[str, Region]:
    tournament = board.tournament
    terms = public_terms(tournament)
    joined = ready(board) if tournament.is_open else []
    return {
        "heading": page_region(
            "overview.html#heading",
            name=tournament.name,
            private=tournament.private,
            terms=terms,
            knockout=tournament.knockout,
            rounds=tournament.rounds,
            final=tournament.final,
        ),
        "plan": page_region(
            "overview.html#plan",
            knockout=tournament.knockout,
            table_size=tournament.table_size,
            rounds=tournament.rounds,
            final=tournament.final,
            minutes=tournament.round_minutes,
            programs=tournament.programs,
        ),
        "rules": page_region("overview.html#rules", terms=terms),
        "progress": _progress(board),
        "joined": page_region(
            "overview.html#joined",
            count=len(joined),
            players=tuple(joined[::-1][:NEWEST_SHOWN]),
            more=max(0, len(joined) - NEWEST_SHOWN),
        ),
    }


def controls(board: Board, runs: bool) -> Region:
    tournament = board.tournament
    if not runs or tournament.over:
        return page_region("controls.html#controls")
    return page_region(
        "controls.html#controls",
        code=tournament.code,
        is_open=tournament.is_open,
        scheduled=tournament.starts_at is not None,
        too_few=progress_of(board).too_few,
        round=tournament.round,
        on_break=tournament.on_break,
        paused=tournament.paused,
        has_next_round=has_next_round(board),
    )


def _progress(board: Board) -> Region:
    tournament, progress = board.tournament, progress_of(board)
    if tournament.is_open:
        return page_region(
            "progress.html#open", starts_at=tournament.starts_at, too_few=progress.too_few
        )
    if tournament.status == Tournament.Status.CANCELLED:
        return page_region("progress.html#cancelled")
    if tournament.over:
        return page_region(
            "progress.html#finished",
            ended_at=tournament.ended_at,
            headline=headline(board),
            podium=_podium(board),
        )
    return page_region("progress.html#running", deadline=tournament.deadline, **progress._asdict())


def _podium(board: Board) -> tuple[Step, ...]:
    """A step for each player. If those who share a place would not all fit, they share a step."""
    steps: list[Step] = []
    for step in podium(board):
        if len(steps) + len(step.players) > PODIUM_PLACES:
            steps.append(step)
        else:
            steps += [Step(step.place, (player,)) for player in step.players]
    return tuple(steps)
