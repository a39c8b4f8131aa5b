"""The regions of a tournament's page. None of them grows with the number of players."""

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import get_language

from accounts.models import User
from games.rendering.regions import Region
from games.tournaments.rendering.page import overview, tables, you
from games.tournaments.rendering.page.standings import Standings
from games.tournaments.selectors.board import Board, kept_with_board
from games.tournaments.selectors.positions import positions


def page_regions(board: Board, reader: User | AnonymousUser) -> dict[str, Region]:
    return _pages(board, get_language()).regions(reader)


class Pages:
    """Works out once what all the pages of one board, in one language, have in common."""

    def __init__(self, board: Board) -> None:
        self.tournament, self.positions = board.tournament, positions(board)
        self.standings, self.outlook = Standings(board), you.outlook_of(board)
        for_all = overview.regions(board)
        self.shared = {
            runs: for_all
            | tables.regions(board, runs)
            | {"controls": overview.controls(board, runs)}
            for runs in (False, True)
        }

    def regions(self, reader: User | AnonymousUser) -> dict[str, Region]:
        position = self.positions.get(reader.pk or 0)
        rank = position.rank if position else None
        return self.shared[self.tournament.run_by(reader)] | {
            "you": you.situation(self.outlook, position),
            "place": self.standings.place(rank),
            "standings": self.standings.around(rank),
        }


@kept_with_board
def _pages(board: Board, language: str | None) -> Pages:
    return Pages(board)
