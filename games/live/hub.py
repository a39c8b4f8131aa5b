"""One web process's sockets and long polls, and the timers that keep them true."""

import asyncio
import contextvars
from collections.abc import Callable, Iterable
from typing import Protocol

from accounts.sessions import live_sessions
from games import bus
from games.actions import liveness, presence
from games.engine import Table
from games.live.background import in_pool, repeat, spawn, surviving
from games.live.feeds import HomeFeed, LobbyFeed, Watcher
from games.live.polls import Polls
from games.models import Game, Lobby
from games.models.many import many

STAMP_SECONDS = 0.5  # A timeout waits for a stamp later than its deadline.
HOME_SECONDS = 1
CATCH_UP_SECONDS = 2
RECHECK_SECONDS = 60  # For a logout whose news was lost.
RECHECKED_AT_ONCE = 25
RECHECK_REST_SECONDS = 0.1


class Connection(Protocol):
    user_id: int | None
    session_key: str | None

    def member_id(self) -> int | None: ...
    async def log_out(self) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.connections: dict[int | str, set[Connection]] = {}  # By user, or visitor's address.
        self.feeds: dict[int, LobbyFeed] = {}
        self.home = HomeFeed()
        self.polls = Polls()
        self._pulse: str | None = None
        self._stoppers: list[Callable[[], object]] = []

    def start(self) -> None:
        """Call it on the server's event loop, as often as you like."""
        if self._stoppers:
            return
        loop, context = asyncio.get_running_loop(), contextvars.Context()
        timers = [
            (self._stamp, STAMP_SECONDS),
            (self.home.look, HOME_SECONDS),
            (self._catch_up, CATCH_UP_SECONDS),
            (self.polls.catch_up, CATCH_UP_SECONDS),
            (self._stamp_members, presence.STAMP_EVERY.total_seconds()),
            (self._recheck_everyone, RECHECK_SECONDS),
        ]
        self._stoppers = [spawn(repeat(*timer)).cancel for timer in timers]

        def hear(news: bus.News) -> None:
            loop.call_soon_threadsafe(self._hear, news, context=context)

        self._stoppers.append(bus.listen(hear))

    def stop(self) -> None:
        while self._stoppers:
            self._stoppers.pop()()

    def watch(self, lobby_id: int, watcher: Watcher) -> LobbyFeed:
        feed = self.feeds.get(lobby_id) or self.feeds.setdefault(lobby_id, LobbyFeed(lobby_id))
        feed.watchers[watcher] = None
        return feed

    def unwatch(self, feed: LobbyFeed, watcher: Watcher) -> None:
        del feed.watchers[watcher]
        if not feed.watchers:
            del self.feeds[feed.lobby_id]

    def _hear(self, news: bus.News) -> None:
        match news:
            case Table():
                self.polls.offer(news.id, news.version)
                if news.lobby_id and (feed := self.feeds.get(news.lobby_id)):
                    feed.offer(news)
            case bus.LobbyChanged(lobby_id) if lobby_id in self.feeds:
                self.feeds[lobby_id].reload()
            case bus.AccessChanged(user_id):
                spawn(self._recheck_person(user_id))
                self.polls.wake_user(user_id)

    async def _stamp(self) -> None:
        name, self._pulse = self._pulse, None  # It stays None if the stamp fails.
        self._pulse = await in_pool(liveness.stamp_web, name)

    async def _catch_up(self) -> None:
        """A process can die between a commit and its news, and Redis can lose news."""
        if feeds := dict(self.feeds):
            versions = await in_pool(_versions, list(feeds))
            for lobby_id, feed in feeds.items():
                # One at a time: after an outage it is all of them, and moves need the pool.
                await (
                    feed.catch_up(*versions[lobby_id]) if lobby_id in versions else feed.reload()
                )

    async def _stamp_members(self) -> None:
        if member_ids := {pk for c in self._everyone() if (pk := c.member_id())}:
            await in_pool(presence.stamp_members, member_ids)

    async def _recheck_everyone(self) -> None:
        """A few at a time, since thousands of signatures at once would stop every table."""
        everyone = self._everyone()
        for start in range(0, len(everyone), RECHECKED_AT_ONCE):
            await self._recheck(everyone[start : start + RECHECKED_AT_ONCE])
            await asyncio.sleep(RECHECK_REST_SECONDS)

    async def _recheck_person(self, user_id: int) -> None:
        with surviving("checking sessions"):
            await self._recheck(self.connections.get(user_id, ()))

    async def _recheck(self, connections: Iterable[Connection]) -> None:
        if keys := {c: c.session_key for c in connections if c.session_key}:
            live = await in_pool(live_sessions, set(keys.values()))
            for connection, key in keys.items():
                if key not in live:
                    await connection.log_out()

    def _everyone(self) -> list[Connection]:
        return [connection for group in self.connections.values() for connection in group]


def _versions(lobby_ids: list[int]) -> dict[int, tuple[int, int | None, bool]]:
    rows = Lobby.objects.filter(pk__in=many(lobby_ids)).values_list(
        "pk", "version", "game__version", "game__status"
    )
    return {pk: (own, game, status == Game.Status.RUNNING) for pk, own, game, status in rows}


hub = Hub()
