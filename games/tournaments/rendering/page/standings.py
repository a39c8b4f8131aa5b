"""The standings as one reader sees them: the top, and their own neighbourhood."""

from django.utils.safestring import SafeString

from games.rendering.regions import Region
from games.tournaments.models import Heat, Tournament
from games.tournaments.rendering.page.shared import region
from games.tournaments.selectors.board import Board

TOP = 8
NEIGHBOURS = 1  # On each side.
SHOWN_WHOLE = 16
SHOWN_WHOLE_AT_THE_END = 64  # They are then sent only once.


def has_places(board: Board) -> bool:
    """Until a game is scored, everyone would be first."""
    return any(heat.status == Heat.Status.SCORED for heat in board.heats)


class Standings:
    """Each row is rendered once, for all the readers whose part of the table has it."""

    def __init__(self, board: Board) -> None:
        self.tournament = tournament = board.tournament
        shown = tournament.status in (Tournament.Status.RUNNING, Tournament.Status.FINISHED)
        self.rows = board.standings if shown else ()
        self.placed = has_places(board)
        self._lines: dict[tuple[int, bool], SafeString] = {}

    def around(self, own: int | None) -> Region:
        """`own` is the index of the reader's row."""
        count = len(self.rows)
        most = SHOWN_WHOLE_AT_THE_END if self.tournament.over else SHOWN_WHOLE
        ranks = set(range(count if count <= most else TOP))
        if own is not None:
            ranks.update(range(max(0, own - NEIGHBOURS), min(count, own + NEIGHBOURS + 1)))
        lines = [(n > 0 and n - 1 not in ranks, self._line(n, n == own)) for n in sorted(ranks)]
        part = region("standings.html#standings", lines=tuple(lines), over=self.tournament.over)
        # Nobody else is shown a player's own part, so keeping it would only push out shared ones.
        return part if own is None else Region(part.template, part.context)

    def place(self, own: int | None) -> Region:
        if own is None or not (self.rows and self.placed):
            return region("standings.html#place")
        return region(
            "standings.html#place",
            place=self.rows[own].place,
            score=self.rows[own].points,
            count=len(self.rows),
            over=self.tournament.over,
            settled=self.tournament.over or self.tournament.on_break,
        )

    def _line(self, rank: int, own: bool) -> SafeString:
        if (rank, own) not in self._lines:
            line = region("standings.html#line", row=self.rows[rank], own=own, placed=self.placed)
            self._lines[rank, own] = line.__str__()
        return self._lines[rank, own]
