"""Who won a tournament, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rendering.narrator.results import Result
from games.tournaments.scoring import winners
from games.tournaments.selectors.board import Board

MOST_NAMED = 3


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
