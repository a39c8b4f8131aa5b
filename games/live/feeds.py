"""What one web process knows of a page that its sockets have open."""

import asyncio
import time
from typing import Protocol

from games.live.background import in_pool, spawn, surviving
from games.live.regions import Regions
from games.live.room import home_regions
from games.live.scene import Scene, load_scene
from games.models.snapshot import Snapshot

# A crowd must not hold up other tables. The rest lets their moves' threads have the interpreter.
LONGEST_STINT_SECONDS = 0.003
REST_SECONDS = 0.002


class Watcher(Protocol):
    async def redraw(self) -> None: ...


class Feed:
    def __init__(self, subject: str) -> None:
        self.subject = subject
        self.watchers: dict[Watcher, None] = {}  # A set that keeps its order: players came first.
        self._changed = False
        self._sending: asyncio.Task[None] | None = None

    def redraw(self) -> None:
        self._changed = True
        if self._sending is None:
            self._sending = spawn(self._send())

    async def _send(self) -> None:
        while self._changed:
            self._changed = False
            began = time.monotonic()
            for watcher in list(self.watchers):
                if time.monotonic() - began > LONGEST_STINT_SECONDS:
                    await asyncio.sleep(REST_SECONDS)
                    began = time.monotonic()
                with surviving(self.subject):
                    await watcher.redraw()
        self._sending = None


class HomeFeed(Feed):
    """It looks on a timer, so its cost does not grow with how fast lobbies come and go."""

    def __init__(self) -> None:
        super().__init__("the home page")
        self.regions: Regions = {}

    async def look(self) -> None:
        regions = await in_pool(home_regions) if self.watchers else {}
        if regions != self.regions:
            self.regions = regions
            self.redraw()


class LobbyFeed(Feed):
    def __init__(self, lobby_id: int) -> None:
        super().__init__(f"lobby {lobby_id}")
        self.lobby_id = lobby_id
        self.scene: Scene | None = None  # Until it is loaded, and if the lobby is deleted.
        self._stale = False
        self._loading: asyncio.Task[None] | None = None

    def offer(self, game: Snapshot) -> None:
        scene = self.scene
        if scene is None or scene.game is None or scene.game.id != game.id:
            self.reload()
        elif game.version > scene.game.version:
            self.scene = scene.with_game(game)
            self.redraw()
            if game.occasion.phase == "over":
                self.reload()  # For the tally.

    def is_behind(self, lobby_version: int, game_version: int | None, running: bool) -> bool:
        if self.scene is None:
            return True
        room, game = self.scene.room, self.scene.game
        if room.version != lobby_version:
            return room.version < lobby_version
        if room.playing and not running:
            return True
        return game is not None and game.version < (game_version or 0)

    def reload(self) -> asyncio.Future[None]:
        """Done once the feed is as new as the database was at the call, or has failed to be."""
        self._stale = True
        if self._loading is None:
            self._loading = spawn(self._load())
        return asyncio.shield(self._loading)

    async def _load(self) -> None:
        with surviving(self.subject):
            while self._stale:
                self._stale = False
                self._adopt(await in_pool(load_scene, self.lobby_id))
        self._loading = None

    def _adopt(self, scene: Scene | None) -> None:
        shown = self.scene.game if self.scene else None
        self.scene = scene
        if scene and scene.game:
            self.subject = f"game {scene.game.id}"
            if shown and shown.id == scene.game.id and shown.version > scene.game.version:
                self.scene = scene.with_game(shown)  # A move arrived while we were reading.
        self.redraw()
