import logging
import time

from accounts.models import Block
from accounts.refusals import Conflict, Refusal
from games.actions import presence
from games.actions.access import access_lobby
from games.live.background import DATABASE_DOWN, in_pool
from games.live.commands import carry_out, read_message
from games.live.feeds import LobbyFeed
from games.live.hub import hub
from games.live.scene import Scene
from games.live.sockets import GONE, Socket
from games.models import Lobby
from games.rendering.regions import Regions, changed
from games.rendering.room import chat_html
from games.rendering.table import notice

logger = logging.getLogger(__name__)


class HomeSocket(Socket):
    _seen: Regions = {}

    async def subscribe(self) -> bool:
        hub.home.watchers[self] = None
        return True

    def unsubscribe(self) -> None:
        hub.home.watchers.pop(self, None)

    async def redraw(self) -> None:
        if self.open:
            html, self._seen = changed(self._seen, hub.home.regions), hub.home.regions
            if html:
                await self.send(html)


class LobbySocket(Socket):
    """The waiting room, the table and the chat."""

    feed: LobbyFeed | None = None
    blocked: tuple[int, ...] = ()
    _seen: Scene | None = None

    @property
    def viewer(self) -> int | None:
        return self.user_id

    async def subscribe(self) -> bool:
        try:
            lobby = await in_pool(self._enter)
        except Refusal:
            return False
        self.feed = hub.watch(lobby.pk, self)
        game_version = lobby.game.version if lobby.game else None
        await self.feed.catch_up(lobby.version, game_version, lobby.playing)
        return self.feed.scene is not None

    def unsubscribe(self) -> None:
        if self.feed:
            hub.unwatch(self.feed, self)

    def member_id(self) -> int | None:
        member = self.feed.scene.room.member(self.viewer) if self.feed and self.feed.scene else None
        return member.pk if member else None

    async def greet(self) -> None:
        await self._pong()
        await self.redraw()

    async def redraw(self) -> None:
        if not (self.open and self.feed):
            return
        scene = self.feed.scene
        if scene is None:
            await self.refuse("This lobby no longer exists.", GONE)
            return
        if (seen := self._seen) is scene:
            return
        html = scene.changes_since(seen, self.viewer)
        if seen is None:
            html += chat_html(scene.room, self.viewer, self.blocked, after=None)
        elif seen.room is not scene.room:
            last_line = seen.room.chat[-1].pk if seen.room.chat else 0
            html += chat_html(scene.room, self.viewer, self.blocked, after=last_line)
        self._seen = scene
        if html:
            await self.send(html)

    async def obey(self, text: str) -> None:
        if not (self.feed and self.feed.scene):
            return
        try:
            message = read_message(text)
            if message.get("type") == "ping":
                await self._pong()
            else:
                await in_pool(carry_out, message, self.feed.lobby_id, self.viewer)
        except Refusal as refusal:
            if isinstance(refusal, Conflict):
                await self.feed.reload()
                await self.redraw()
            await self.send(notice(refusal.message))
        except DATABASE_DOWN as error:
            logger.warning("The database failed in %s: %s", self.feed.subject, error)
            await self.send(
                notice("The site cannot save anything just now. Try again in a moment.")
            )
        except Exception:
            logger.exception("Error in %s", self.feed.subject)
            await self.send(notice("Something went wrong on our side. Try again."))

    def _enter(self) -> Lobby:
        lobby = access_lobby(self.scope["url_route"]["kwargs"]["code"], self.user_id, self.address)
        if self.viewer:
            self.blocked = blocked_by(self.viewer)
            presence.arrive(lobby, self.viewer)
        return lobby

    async def _pong(self) -> None:
        """The server's time, since a phone's own may be wrong."""
        await self.send(f'<i id="pong" hidden data-now="{time.time() * 1000:.0f}"></i>')


class TvSocket(LobbySocket):
    """A spectator, whoever is logged in on the screen."""

    @property
    def viewer(self) -> None:
        return None


def blocked_by(user_id: int) -> tuple[int, ...]:
    return tuple(Block.objects.filter(blocker=user_id).values_list("blocked_id", flat=True))
