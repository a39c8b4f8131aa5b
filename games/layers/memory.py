"""Channels' in-memory layer, made fit for a real site.

The stock one is meant for tests. It is not thread-safe, and Celery's threads send on it. Each call
scans every channel and copies the message for each. And it wakes all of a group's consumers at
once, so that a thousand onlookers would hold up every other table.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from channels.layers import InMemoryChannelLayer

Message = dict[str, Any]

CROWD_BATCH = 8
CROWD_PAUSE_SECONDS = 0.002


def crowd(group: str) -> str:
    """The group for onlookers. They get `group`'s messages after its members, a few at a time."""
    return f"{group}.crowd"


class MemoryLayer(InMemoryChannelLayer):
    """Consumers share a message, and so must not change it."""

    def __init__(self) -> None:
        super().__init__()
        self.loop: asyncio.AbstractEventLoop | None = None  # The server's, once it has a consumer.
        # An asyncio.Queue for each channel would add 3 kB to every idle socket.
        self.unread: dict[str, list[Message]] = {}
        self.waiting: dict[str, asyncio.Future[None]] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        self.loop = asyncio.get_running_loop()
        return await super().new_channel(prefix)

    async def send(self, channel: str, message: Message) -> None:
        self._call_on_loop(self._put, channel, message)

    async def group_send(self, group: str, message: Message) -> None:
        self._call_on_loop(self._put_in_group, group, message)

    async def receive(self, channel: str) -> Message:
        while channel not in self.unread:
            self.waiting[channel] = asyncio.get_running_loop().create_future()
            try:
                await self.waiting[channel]
            finally:
                del self.waiting[channel]
        message = self.unread[channel].pop(0)
        if not self.unread[channel]:
            del self.unread[channel]
        return message

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        # Nothing expires here, so drop what a consumer leaves unread when it leaves its last group.
        if channel in self.unread and not any(channel in each for each in self.groups.values()):
            del self.unread[channel]

    def _call_on_loop(self, function: Callable[..., None], *args: Any) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(function, *args)

    def _put_in_group(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            self._put(channel, message)
        if onlookers := self.groups.get(crowd(group)):
            self._put_in_batches(crowd(group), list(onlookers), message)

    def _put_in_batches(self, group: str, channels: list[str], message: Message) -> None:
        for channel in channels[:CROWD_BATCH]:
            if channel in self.groups.get(group, ()):
                self._put(channel, message)
        if rest := channels[CROWD_BATCH:]:
            loop = asyncio.get_running_loop()
            loop.call_later(CROWD_PAUSE_SECONDS, self._put_in_batches, group, rest, message)

    def _put(self, channel: str, message: Message) -> None:
        self.unread.setdefault(channel, []).append(message)
        if (waiter := self.waiting.get(channel)) and not waiter.done():
            waiter.set_result(None)
