"""Channels' in-memory layer, made fit for a real site.

The stock one is meant for tests. It is not thread-safe, and Celery's threads send on it. Each call
scans every channel and copies the message for each. And it wakes all of a group's consumers at
once, so that a thousand onlookers would hold up every other table.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from channels.layers import InMemoryChannelLayer

from games.layers import ONLOOKERS, Event

ONLOOKERS_AT_ONCE = 8
PAUSE_SECONDS = 0.005  # Long enough to serve them, and to leave time for other tables.


class MemoryLayer(InMemoryChannelLayer):
    """Consumers share a message, and so must not change it."""

    def __init__(self) -> None:
        super().__init__()
        self.loop: asyncio.AbstractEventLoop | None = None  # The server's, once it has a consumer.
        self.channels: dict[str, list[Event]] = {}  # type: ignore[assignment]  # Unread messages.
        self.waiting: dict[str, asyncio.Future[None]] = {}  # Far lighter than a Queue for each.

    async def new_channel(self, prefix: str = "specific.") -> str:
        self.loop = asyncio.get_running_loop()
        return await super().new_channel(prefix)

    async def send(self, channel: str, message: Event) -> None:
        self._call_on_loop(lambda: self._deliver([channel], message))

    async def group_send(self, group: str, message: Event) -> None:
        self._call_on_loop(lambda: self._deliver(list(self.groups.get(group, ())), message))

    async def receive(self, channel: str) -> Event:
        while channel not in self.channels:
            self.waiting[channel] = asyncio.get_running_loop().create_future()
            try:
                await self.waiting[channel]
            finally:
                del self.waiting[channel]
        message = self.channels[channel].pop(0)
        if not self.channels[channel]:
            del self.channels[channel]
        return message

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        # Nothing expires here, so drop what a consumer leaves unread when it leaves its last group.
        if channel in self.channels and not any(channel in each for each in self.groups.values()):
            del self.channels[channel]

    def _call_on_loop(self, function: Callable[[], Any]) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(function)

    def _deliver(self, channels: list[str], message: Event) -> None:
        onlookers = self.groups.get(ONLOOKERS, {})
        for channel in channels:
            unread = self.channels.get(channel, [])
            if channel in onlookers:
                unread = [old for old in unread if old["type"] != message["type"]]
            self.channels[channel] = [*unread, message]
        self._wake([c for c in channels if c not in onlookers], len(channels))
        self._wake([c for c in channels if c in onlookers], ONLOOKERS_AT_ONCE)

    def _wake(self, channels: list[str], at_once: int) -> None:
        for channel in channels[:at_once]:
            if (waiter := self.waiting.get(channel)) and not waiter.done():
                waiter.set_result(None)
        if rest := channels[at_once:]:
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._wake, rest, at_once)
