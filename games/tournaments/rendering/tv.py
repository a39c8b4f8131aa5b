"""The big screen's regions. They are the same for everyone, and each is a whole list or panel.

pages.js decides how much of a list fits on the screen at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.engine import MIN_PLAYERS
from games.rendering.narrator.phrases import as_sentence, paragraph
from games.rendering.narrator.verdicts import Mood, Verdict
from games.rendering.regions import Region
from games.tournaments.models import Tournament
from games.tournaments.rendering.page.tables import by_place
from games.tournaments.rendering.winners import headline
from games.tournaments.selectors.board import Board, Player
from games.tournaments.selectors.commentary import Call
from games.tournaments.selectors.positions import final_is_next, final_is_on, ready

PODIUM_PLACES = 3
NAMED_ON_A_STEP = 3  # More than this who share a place are counted, and found in the standings.


class Step(NamedTuple):
    place: int
    players: tuple[Player, ...]

    @property
    def crowded(self) -> bool:
        return len(self.players) > NAMED_ON_A_STEP

    @property
    def mood(self) -> Mood:
        return "vindicated" if self.place == 1 else ""


class ToldCall(NamedTuple):
    table: int
    quantity: int
    face: int
    stars: bool
    story: str
    ruling: str
    holds: bool
    counted: tuple[tuple[int, str], ...]  # Each die's face, and why it counts.


def tv_regions(board: Board, calls: Sequence[Call]) -> dict[str, Region]:
    tournament = board.tournament
    joined = tuple(row.player for row in board.standings) if tournament.is_open else ()
    finished = tournament.status == Tournament.Status.FINISHED
    return {
        "name": _region("name", name=tournament.name),
        "game": _region("game", game=tournament.title),
        "news": _region("news", news=_news(board)),
        "status": _status(board),
        "count": _region("count", count=len(joined)),
        "players": _region("players", players=joined),
        "standings": _standings(board) if tournament.running or finished else _region("standings"),
        "tables_title": _region(
            "tables_title", on_break=tournament.on_break, round=tournament.round
        ),
        "tables": _tables(board) if tournament.running else _region("tables"),
        "podium": _podium(board) if finished else _region("podium"),
        "calls": _region("calls", calls=tuple(map(_told, calls[:1] if finished else calls))),
    }


def html_of(region: Region) -> SafeString:
    """A list of hundreds is rendered once, however many screens show it."""
    return _rendered(region.template, tuple(region.context.items()), get_language())


@lru_cache(maxsize=64)
def _rendered(template: str, values: tuple[tuple[str, object], ...], language: str) -> SafeString:
    return Region(template, dict(values)).__str__()


def _region(partial: str, **values: object) -> Region:
    return Region(f"tournaments/tv/regions.html#{partial}", values)


def _status(board: Board) -> Region:
    tournament, heats = board.tournament, board.latest_heats
    playing = [heat for heat in heats if heat.playing]
    return _region(
        "status",
        stage=tournament.status,
        joinable=tournament.takes_entries,
        deadline=tournament.starts_at if tournament.is_open else tournament.deadline,
        too_few=len(ready(board)) < MIN_PLAYERS,
        round=tournament.round + tournament.on_break,
        rounds=0 if tournament.knockout else tournament.rounds,
        final=final_is_on(board) or final_is_next(board),
        on_break=tournament.on_break,
        paused=tournament.paused,
        time_up=all(heat.time_up for heat in playing),
        playing=len(playing),
        tables=len(heats),
    )


def _news(board: Board) -> str:
    tournament = board.tournament
    if tournament.status == Tournament.Status.CANCELLED:
        return _("This tournament was cancelled.")
    if tournament.over:
        return as_sentence(headline(board))
    if tournament.is_open:
        return ""
    text = _("Round %(round)d is over.") if tournament.on_break else _("Round %(round)d has begun.")
    return text % {"round": tournament.round}


def _standings(board: Board) -> Region:
    """Until anyone has scored, everyone is first, which is not worth showing."""
    rows = board.standings
    return _region("standings", rows=rows, ranked=any(row.points for row in rows))


def _tables(board: Board) -> Region:
    heats = by_place(board.latest_heats)
    byes = tuple(bye.player for bye in board.byes if bye.round == board.tournament.round)
    return _region("tables", heats=heats, byes=byes, knockout=board.tournament.knockout)


def _podium(board: Board) -> Region:
    steps = tuple(
        Step(place, tuple(row.player for row in sharing))
        for place, sharing in groupby(board.standings, lambda row: row.place)
        if place <= PODIUM_PLACES
    )
    return _region("podium", headline=headline(board), steps=steps)


def _told(call: Call) -> ToldCall:
    verdict = Verdict.of(call.view)
    assert verdict
    bid = verdict.reveal["bids"][-1]
    return ToldCall(
        table=call.table,
        quantity=bid["quantity"],
        face=bid["face"],
        stars=verdict.rules.stars,
        story=paragraph(verdict.call(), verdict.finding()),
        ruling=as_sentence(verdict.ruling()),
        holds=verdict.holds,
        counted=tuple(
            (face, why)
            for cup in verdict.cups()
            for face, why in zip(cup.hand, cup.why or (), strict=True)
            if why
        ),
    )
