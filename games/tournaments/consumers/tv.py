"""The big screen's socket."""

from typing import ClassVar

from games.layers import Event, channel_layer
from games.rendering.regions import Region
from games.threads import in_database_thread
from games.tournaments.consumers.board import GROUP, BoardConsumer
from games.tournaments.rendering.tv import tv_regions
from games.tournaments.selectors.board import Board
from games.tournaments.selectors.commentary import Commentary


class BigScreenConsumer(BoardConsumer):
    """Shows a tournament's commentary, whoever is logged in on the screen."""

    commentaries: ClassVar[dict[int, Commentary]] = {}  # By tournament, while a screen is open.
    commentary: Commentary | None = None

    @property
    def viewer(self) -> None:
        return None

    async def show(self, board: Board) -> None:
        """Only for a new screen. Later boards wait their turn in the commentary."""
        if self.commentary:
            return
        pk = board.tournament.pk
        commentary = self.commentaries.get(pk) or await in_database_thread(Commentary)(board)
        self.commentary = self.commentaries.setdefault(pk, commentary)
        self._drawn: dict[str, Region] = {}
        await self.join(_screens(pk))
        await self.commentary_changed({})

    async def commentary_changed(self, event: Event) -> None:
        if html := await self._redraw():
            await self.send(html)

    @in_database_thread  # On the event loop, hundreds of rows would hold up every table.
    def _redraw(self) -> str:
        assert self.commentary
        before, self._drawn = self._drawn, tv_regions(self.commentary.board, self.commentary.calls)
        return "".join(str(new) for name, new in self._drawn.items() if new != before.get(name))


async def refresh_screens() -> None:
    """The heartbeat calls this. With no screen open, it reads nothing."""
    commentaries = BigScreenConsumer.commentaries
    watched = {screen.tournament_id for screen in BigScreenConsumer.all_open()}
    for pk in commentaries.keys() - watched:
        del commentaries[pk]
    for pk, commentary in list(commentaries.items()):
        before = commentary.board, commentary.calls
        if board := BoardConsumer.boards.get(pk):
            await in_database_thread(commentary.catch_up)(board)
        if (commentary.board, commentary.calls) != before:
            await channel_layer().group_send(_screens(pk), {"type": "commentary.changed"})


def _screens(pk: int) -> str:
    return f"{GROUP}.{pk}.screens"
