"""What every socket that shows a tournament does: follow its board, and tell the time."""

import uuid
from typing import ClassVar

from django.utils.translation import gettext as _

from accounts.limits import scope_address
from accounts.refusals import Refusal
from games.consumers.page import GONE, PageConsumer
from games.layers import ONLOOKERS, Event, channel_layer
from games.rendering.pages import pong
from games.rendering.regions import Region
from games.threads import in_database_thread
from games.tournaments.actions.access import access_tournament
from games.tournaments.models import Tournament
from games.tournaments.selectors.board import Board, board_of

GROUP = f"tournament.{uuid.uuid4().hex}"  # Each web process reads the boards for its own pages.


class BoardConsumer(PageConsumer):
    """Sends those of a page's regions that a new board changes."""

    boards: ClassVar[dict[int, Board]] = {}
    tournament_id: int | None = None

    def regions(self, board: Board) -> dict[str, Region]:
        """By element id. It runs on the event loop, so it makes no query."""
        raise NotImplementedError

    async def open_page(self) -> None:
        try:
            board = await self._enter()
        except Refusal:
            await self.close()
            return
        self.tournament_id, self._sent = board.tournament.pk, dict[str, Region]()
        self._board = board
        await self.join(f"{GROUP}.{self.tournament_id}")
        await self.join(ONLOOKERS)
        await self.accept_page()
        await self.send(pong())
        await self.show(max(board, self.boards.get(board.tournament.pk, board), key=_version))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Its page sends nothing but pings."""
        await self.send(pong())

    async def board_changed(self, event: Event) -> None:
        if event["gone"]:
            await self.refuse(_("This tournament no longer exists."), GONE)
        elif (board := self.boards.get(event["id"])) and _version(board) >= _version(self._board):
            await self.show(board)

    async def show(self, board: Board) -> None:
        before, self._board, self._sent = self._sent, board, self.regions(board)
        if changed := [str(new) for name, new in self._sent.items() if new != before.get(name)]:
            await self.send("".join(changed))

    @in_database_thread
    def _enter(self) -> Board:
        code = self.scope["url_route"]["kwargs"]["code"]
        return board_of(access_tournament(code, self.user_id, scope_address(self.scope)))


async def refresh_pages() -> None:
    """The heartbeat calls this, so a rush of joins or results costs a page one redraw a second."""
    watched = {each.tournament_id for each in BoardConsumer.all_open() if each.tournament_id}
    before, BoardConsumer.boards = BoardConsumer.boards, await _boards(watched) if watched else {}
    for pk in watched:
        board = BoardConsumer.boards.get(pk)
        if board is None or board is not before.get(pk):
            event = {"type": "board.changed", "id": pk, "gone": board is None}
            await channel_layer().group_send(f"{GROUP}.{pk}", event)


@in_database_thread
def _boards(ids: set[int]) -> dict[int, Board]:
    return {one.pk: board_of(one) for one in Tournament.objects.filter(pk__in=ids)}


def _version(board: Board) -> int:
    return board.tournament.version
