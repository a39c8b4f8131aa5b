"""The socket of a tournament's page."""

from games.rendering.regions import Region
from games.tournaments.consumers.board import BoardConsumer
from games.tournaments.rendering.page import page_regions
from games.tournaments.selectors.board import Board


class TournamentConsumer(BoardConsumer):
    async def connect(self) -> None:
        # A visitor can join without it, and a crowd of them must not keep out the big screen.
        self.is_optional = not self.scope["user"].is_authenticated
        await super().connect()

    def regions(self, board: Board) -> dict[str, Region]:
        return page_regions(board, self.scope["user"])

    async def refuse(self, message: str, code: int) -> None:
        """Its page has its own words for each code."""
        await self.close(code)
