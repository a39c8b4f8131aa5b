import logging

from django.utils.translation import gettext as _

from accounts.limits import scope_address
from accounts.refusals import Conflict, Refusal
from games import events
from games.actions import presence
from games.actions.access import access_lobby
from games.consumers.messages import read_message, run_action
from games.consumers.page import GONE, PageConsumer
from games.engine.packing import unpack_table
from games.failures import DATABASE_DOWN, errors_logged
from games.layers import ONLOOKERS, Event
from games.rendering.pages import LobbyPage, pong
from games.rendering.table import notice, receipt
from games.selectors.blocks import blocked_by
from games.threads import in_database_thread, in_move_thread

logger = logging.getLogger(__name__)


class LobbyConsumer(PageConsumer):
    """A lobby's page: its waiting room, its table and its chat."""

    lobby_id: int
    page: LobbyPage | None = None

    async def open_page(self) -> None:
        try:
            page, is_member = await self._enter()
        except Refusal:
            await self.close()
            return
        await self.join(events.lobby_group(self.lobby_id))
        if not is_member:
            await self.join(ONLOOKERS)
        # Read only after joining, so that no change falls between the two.
        event = await in_database_thread(events.lobby_event)(self.lobby_id)
        self.page = page
        await self.accept_page()
        await self.send(pong())
        await self.lobby_changed(event)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = {}
        try:
            message = read_message(text_data or "")
            if message.get("type") == "ping":
                await self.send(pong())
            else:
                await in_move_thread(run_action)(message, self.lobby_id, self.viewer)
        except Refusal as refusal:
            if isinstance(refusal, Conflict):  # The page may be behind.
                await self._reload()
            await self.send(notice(refusal.message))
        except DATABASE_DOWN as error:
            logger.warning("The database failed in %s: %s", self._subject, error)
            await self.send(
                notice(_("The site cannot save anything just now. Try again in a moment."))
            )
        except Exception:
            logger.exception("Error in %s", self._subject)
            await self.send(notice(_("Something went wrong on our side. Try again.")))
        if type(number := message.get("receipt")) is int:
            await self.send(receipt(number))

    async def table_changed(self, event: Event) -> None:
        assert self.page
        if html := self.page.show_table(unpack_table(event["table"])):
            await self.send(html)

    async def lobby_changed(self, event: Event) -> None:
        assert self.page
        room = events.ROOM.validate_python(event["room"])
        if room is None:
            await self.refuse(_("This lobby no longer exists."), GONE)
        elif html := self.page.show_room(room, event["table"] and unpack_table(event["table"])):
            await self.send(html)

    @in_database_thread
    def _enter(self) -> tuple[LobbyPage, bool]:
        code = self.scope["url_route"]["kwargs"]["code"]
        lobby = access_lobby(code, self.user_id, scope_address(self.scope))
        self.lobby_id = lobby.pk
        if self.viewer is None:
            return LobbyPage(None), False
        return LobbyPage(self.viewer, blocked_by(self.viewer)), presence.arrive(lobby, self.viewer)

    async def _reload(self) -> None:
        with errors_logged(self._subject):
            await self.lobby_changed(await in_database_thread(events.lobby_event)(self.lobby_id))

    @property
    def _subject(self) -> str:
        """What to name in the log."""
        table = self.page and self.page.table
        return f"game {table.id}" if table else f"lobby {self.lobby_id}"


class TvConsumer(LobbyConsumer):
    """Shows what a spectator sees, whoever is logged in on the screen."""

    @property
    def viewer(self) -> None:
        return None
