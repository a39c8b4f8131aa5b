"""The standings as one reader sees them: the top, and their own neighbourhood."""

from games.rendering.regions import Region
from games.tournaments.models import Tournament
from games.tournaments.rendering.lines import lines_of
from games.tournaments.rendering.shared import page_region
from games.tournaments.scoring import winners
from games.tournaments.selectors.board import Board

TOP = 8
NEIGHBOURS = 1  # On each side.
SHOWN_WHOLE = 16
SHOWN_WHOLE_AT_THE_END = 64  # They are then sent only once.


class Standings:
    """Each row is rendered once, for all the readers whose part of the table has it."""

    def __init__(self, board: Board) -> None:
        self.tournament = tournament = board.tournament
        shown = tournament.status in (Tournament.Status.RUNNING, Tournament.Status.FINISHED)
        self.rows = lines_of(board) if shown else ()
        self.placed = board.has_places
        self.winners = winners(board.scores) if tournament.over else ()
        self._lines: dict[tuple[int, bool], str] = {}

    def around(self, own: int | None) -> Region:
        """`own` is the index of the reader's row."""
        count = len(self.rows)
        most = SHOWN_WHOLE_AT_THE_END if self.tournament.over else SHOWN_WHOLE
        ranks = set(range(count if count <= most else TOP))
        if own is not None:
            ranks.update(range(max(0, own - NEIGHBOURS), min(count, own + NEIGHBOURS + 1)))
        lines = [(n > 0 and n - 1 not in ranks, self._line(n, n == own)) for n in sorted(ranks)]
        part = page_region(
            "standings.html#standings",
            lines=tuple(lines),
            over=self.tournament.over,
            by_final=count > 0 and self.rows[0].mark == "finalist",
        )
        # Nobody else is shown a player's own part, so keeping it would only push out shared ones.
        return part if own is None else Region(part.template, part.context)

    def place(self, own: int | None) -> Region:
        if own is None or not (self.rows and self.placed):
            return page_region("standings.html#place")
        return page_region(
            "standings.html#place",
            place=self.rows[own].place,
            score=self.rows[own].points,
            count=len(self.rows),
            over=self.tournament.over,
            won=self.rows[own].player.pk in self.winners,
            settled=self.tournament.over or self.tournament.on_break,
        )

    def _line(self, rank: int, own: bool) -> str:
        if (rank, own) not in self._lines:
            line = page_region(
                "standings.html#line",
                row=self.rows[rank],
                own=own,
                placed=self.placed,
                linked=self.tournament.over,
            )
            self._lines[rank, own] = str(line)
        return self._lines[rank, own]
