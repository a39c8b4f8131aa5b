"""What one web process knows of a page that its sockets have open."""

import asyncio
from collections.abc import Container
from typing import Protocol

from games.engine import Table
from games.live.background import in_pool, spawn, surviving
from games.live.scene import Scene, load_scene
from games.rendering.regions import Regions
from games.rendering.room import home_regions
from games.selectors.home import load_home
from games.selectors.tables import load_table

# A crowd is served a few sockets at a time, so that another table's move hardly waits for it.
SOCKETS_AT_ONCE = 8
REST_SECONDS = 0.002


class Watcher(Protocol):
    user_id: int | None

    async def redraw(self) -> None:
        """Does nothing if the page is up to date."""


class Feed:
    def __init__(self, subject: str) -> None:
        self.subject = subject
        self.watchers: dict[Watcher, None] = {}  # A set that keeps its order.
        self._changed = False
        self._sending: asyncio.Task[None] | None = None

    def redraw(self) -> None:
        self._changed = True
        if self._sending is None:
            self._sending = spawn(self._send())

    def player_ids(self) -> Container[int | None]:
        return ()

    async def _send(self) -> None:
        while self._changed:
            self._changed = False
            ids = self.player_ids()
            players = [w for w in self.watchers if w.user_id and w.user_id in ids]
            crowd = [w for w in self.watchers if not (w.user_id and w.user_id in ids)]
            await self._send_to(players + crowd[:SOCKETS_AT_ONCE])
            for start in range(SOCKETS_AT_ONCE, len(crowd), SOCKETS_AT_ONCE):
                await asyncio.sleep(REST_SECONDS)
                # If there has been another move, its players do not wait for the crowd.
                await self._send_to(players + crowd[start : start + SOCKETS_AT_ONCE])
        self._sending = None

    async def _send_to(self, watchers: list[Watcher]) -> None:
        for watcher in watchers:
            with surviving(self.subject):
                await watcher.redraw()


class HomeFeed(Feed):
    """It looks on a timer, so its cost does not grow with how fast lobbies come and go."""

    def __init__(self) -> None:
        super().__init__("the home page")
        self.regions: Regions = {}

    async def look(self) -> None:
        regions = home_regions(await in_pool(load_home)) if self.watchers else {}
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

    def offer(self, game: Table) -> None:
        scene = self.scene
        if scene is None or scene.game is None or scene.game.id != game.id:
            self.reload()
        elif game.version > scene.game.version:
            self.scene = scene.with_game(game)
            self.redraw()
            if game.over:
                self.reload()  # For the tally.

    def player_ids(self) -> Container[int | None]:
        return (
            [c.user_id for c in self.scene.game.controllers]
            if self.scene and self.scene.game
            else ()
        )

    async def catch_up(self, lobby_version: int, game_version: int | None, running: bool) -> None:
        """Reads whatever is behind these facts from the database."""
        if self.scene is None or self.scene.room.version < lobby_version:
            await self.reload()
        elif self.scene.room.version == lobby_version and (game := self.scene.game):
            if self.scene.room.playing and not running:
                await self.reload()
            elif game.version < (game_version or 0):
                with surviving(self.subject):
                    if table := await in_pool(load_table, game.id):
                        self.offer(table)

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
