"""The standings as they are shown, with at most one word beside each name."""

from typing import NamedTuple

from games.tournaments.models import Entrant, Heat
from games.tournaments.selectors.board import Board, Player, kept_with_board

Status = Entrant.Status


class Line(NamedTuple):
    player: Player
    place: int
    points: float
    opponents: float
    mark: str  # "finalist", a status other than "in", or nothing.


@kept_with_board
def lines_of(board: Board) -> tuple[Line, ...]:
    tournament = board.tournament
    finals = (h for h in board.latest_heats if h.final and h.status == Heat.Status.SCORED)
    finalists = {chair.player.pk for heat in finals for chair in heat.chairs}

    def mark(player: Player) -> str:
        if player.pk in finalists and not tournament.knockout:
            return "finalist"  # Which is why they can be above someone with more points.
        if player.user_id in board.at_tables and player.status in (
            Status.SITTING_OUT,
            Status.ABSENT,
        ):
            return ""  # That is about the next round.
        if tournament.over and player.status in (Status.SITTING_OUT, Status.OUT):
            return ""
        return "" if player.status == Status.IN else player.status

    return tuple(Line(*row, mark(row.player)) for row in board.standings)
