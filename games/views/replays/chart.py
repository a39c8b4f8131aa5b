"""Everyone's dice or marks over the rounds, for SVG: a row a player, and a block for each."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from django.utils.translation import pgettext

from games.engine import Controller
from games.review.overview import Overview

MOST_LABELS = 8


class Row(NamedTuple):
    name: str
    portrait: str
    blocks: str  # A path, on a grid of one unit a round and one unit a block.
    spoken: str
    last: int


class Chart(NamedTuple):
    columns: int
    height: int
    rows: list[Row]
    bands: str  # A path behind the rounds that were turning points.
    labels: list[tuple[str, str]]  # How far across, and what.


def chart_of(overview: Overview, players: Sequence[Controller], turning: Collection[int]) -> Chart:
    """A column has the marks as its round ended, or the dice as it began. Dice have one more."""
    counts = overview.marks_by_round or overview.dice_by_round
    most = max(1, *map(max, counts))
    rows = [
        Row(player.name, player.portrait, _blocks(held, most), ", ".join(map(str, held)), held[-1])
        for player, held in zip(players, zip(*counts, strict=True), strict=True)
    ]
    bands = "".join(f"M{number - 1} 0h1v{most}h-1z" for number in turning)
    last = str(len(counts)) if overview.marks_by_round else pgettext("of a game, on a chart", "End")
    return Chart(len(counts), most, rows, bands, _labels(len(counts), last))


def _blocks(held: Sequence[int], most: int) -> str:
    return "".join(
        f"M{column}.1 {most - block - 1}.1h.8v.8h-.8z"
        for column, blocks in enumerate(held)
        for block in range(blocks)
    )


def _labels(columns: int, last: str) -> list[tuple[str, str]]:
    every = ceil(columns / MOST_LABELS)
    names = {column: str(column + 1) for column in range(0, columns - every, every)}
    names[columns - 1] = last
    return [(f"{(column + 0.5) / columns:.2%}", name) for column, name in names.items()]
