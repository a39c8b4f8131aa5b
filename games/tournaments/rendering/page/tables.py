"""The tables of the latest round, and afterwards of every round."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from games.rendering.regions import Region
from games.tournaments.rendering.shared import page_region
from games.tournaments.selectors.board import Board, HeatRow, Player

TABLES_SHOWN = 6
SHOWN_WHOLE_AT_THE_END = 48  # Of all rounds together. With more, each round is a link.


class Round(NamedTuple):
    number: int
    final: bool
    heats: tuple[HeatRow, ...] = ()
    byes: tuple[Player, ...] = ()


def rounds_of(board: Board) -> list[Round]:
    rounds = []
    for number, group in groupby(board.heats, lambda heat: heat.round):
        heats = tuple(group)
        byes = tuple(bye.player for bye in board.byes if bye.round == number)
        rounds.append(Round(number, heats[0].final, heats, byes))
    return rounds


def by_place(heats: Iterable[HeatRow]) -> tuple[HeatRow, ...]:
    """A table stays in seat order until it has a result."""
    return tuple(
        heat._replace(chairs=tuple(sorted(heat.chairs, key=lambda c: (c.place or 0, -c.goes_on))))
        for heat in heats
    )


def regions(board: Board, runs: bool) -> dict[str, Region]:
    code, rounds = board.tournament.code, rounds_of(board)
    if not rounds:
        heading, tables = page_region("tables.html#heading"), page_region("tables.html#latest")
    elif board.tournament.over and len(board.heats) <= SHOWN_WHOLE_AT_THE_END:
        whole = tuple(one._replace(heats=by_place(one.heats)) for one in reversed(rounds))
        heading = page_region("tables.html#heading", every_round=True)
        tables = page_region("tables.html#every_round", code=code, rounds=whole)
    else:
        links = tuple(Round(one.number, one.final) for one in rounds)
        heats = sorted(rounds[-1].heats, key=lambda heat: not heat.playing)
        playing = sum(heat.playing for heat in heats)
        heading = page_region("tables.html#heading", round=links[-1], playing=playing)
        tables = page_region(
            "tables.html#latest",
            code=code,
            round=rounds[-1]._replace(heats=by_place(heats[:TABLES_SHOWN])),
            count=len(heats),
            rounds=links,
            runs=runs,
        )
    return {"tables_heading": heading, "tables": tables}
