"""Who won a tournament, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.state import winners
from games.rendering.narrator.results import Result
from games.tournaments.selectors.board import Board

MOST_NAMED = 3


def headline(board: Board) -> str:
    rows = board.standings
    first = [rows[index].player.name for index in winners([row.place for row in rows])]
    if not first:
        return _("It is a draw")
    if len(first) > MOST_NAMED:
        text = ngettext(
            "%(count)d player shares the win", "%(count)d players share the win", len(first)
        )
        return text % {"count": len(first)}
    return Result(called_off=False, winners=first, buyers=[], debtors=[]).headline()
