"""channels_redis's pub/sub layer, made to outlast Redis.

With Redis down, the stock one opens no consumer and delivers nothing, even within its process, and
it never retries a subscription that failed. Moves must go on. So here each process keeps its own
groups in memory and delivers to them first, and hears the other processes on one subscription.
"""

import asyncio
import uuid
from contextvars import Context
from functools import cached_property
from threading import Thread
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer

from games.failures import CircuitBreaker
from games.layers import Event
from games.layers.memory import MemoryLayer

EVERY_PROCESS = "every-process"
TIMEOUT_SECONDS = 1
RETRY_SECONDS = 1


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.local = MemoryLayer()
        self.receive = self.local.receive
        self.group_add = self.local.group_add
        self.group_discard = self.local.group_discard
        self._origin = uuid.uuid4().hex
        self._breaker = CircuitBreaker("reach the other processes through Redis")
        self._listener: asyncio.Task[None] | None = None

    async def new_channel(self, prefix: str = "specific.") -> str:
        if self._listener is None or self._listener.done():
            self._listener = asyncio.create_task(self._listen(), context=Context())
        return await self.local.new_channel(prefix)

    async def send(self, channel: str, message: Event) -> None:
        await self._deliver_everywhere("send", channel, message)

    async def group_send(self, group: str, message: Event) -> None:
        await self._deliver_everywhere("group_send", group, message)

    async def _deliver_everywhere(self, method: str, name: str, message: Event) -> None:
        await getattr(self.local, method)(name, message)
        if self._breaker.tripped:
            return
        publish = self._publish({"origin": self._origin, "call": [method, name, message]})
        if self.local.loop:
            asyncio.run_coroutine_threadsafe(publish, self.local.loop)
        else:  # This may be a command, which would exit before its message had gone.
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(publish, self._own_loop))

    async def _publish(self, envelope: Event) -> None:
        with self._breaker.guard():
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._stock("group_send", EVERY_PROCESS, envelope)

    async def _listen(self) -> None:
        while True:
            with self._breaker.guard():
                await self._stock("flush")  # Forgets a subscription that failed.
                channel = await self._stock("new_channel")
                await self._stock("group_add", EVERY_PROCESS, channel)
                while envelope := await self._stock("receive", channel):
                    if envelope["origin"] != self._origin:
                        method, name, message = envelope["call"]
                        await getattr(self.local, method)(name, message)
            await asyncio.sleep(RETRY_SECONDS)

    async def _stock(self, method: str, *args: Any) -> Any:
        """The base class offers its methods through `__getattr__`, which `super()` skips."""
        return await super().__getattr__(method)(*args)

    @cached_property
    def _own_loop(self) -> asyncio.AbstractEventLoop:
        """For workers. Connections belong to a loop, and `async_to_sync` makes one each time."""
        loop = asyncio.new_event_loop()
        Thread(target=loop.run_forever, name="channel-layer", daemon=True).start()
        return loop
