"""Who won a tournament: in words, and on the podium."""

from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rendering.narrator.results import Result
from games.rendering.narrator.verdicts import Mood
from games.tournaments.scoring import winners
from games.tournaments.selectors.board import Board, Player

MOST_NAMED = 3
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


def podium(board: Board) -> tuple[Step, ...]:
    return tuple(
        Step(place, tuple(row.player for row in sharing))
        for place, sharing in groupby(board.standings, lambda row: row.place)
        if place <= PODIUM_PLACES
    )


def headline(board: Board) -> str:
    won = winners(board.scores)
    first = [row.player.name for row in board.standings if row.player.pk in won]
    if not first:
        return _("It is a draw")
    if len(first) > MOST_NAMED:
        text = ngettext(
            "%(count)d player shares the win", "%(count)d players share the win", len(first)
        )
        return text % {"count": len(first)}
    return Result(called_off=False, winners=first, buyers=[], debtors=[]).headline()
