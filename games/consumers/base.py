from typing import Any, ClassVar, Self

from channels.consumer import AsyncConsumer, get_handler_name


class GroupConsumer(AsyncConsumer):
    """A consumer that joins groups, and that the heartbeat can find."""

    _running: ClassVar[set["GroupConsumer"]] = set()

    scope: Any
    groups: list[str]
    closed = False

    @classmethod
    def all_open(cls) -> list[Self]:
        """This process's consumers of this class."""
        return [each for each in cls._running if isinstance(each, cls) and not each.closed]

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.groups = []
        self._running.add(self)
        try:
            await super().__call__(scope, receive, send)
        finally:  # `disconnect` is skipped after an error, and when Daphne cancels a consumer.
            self._running.remove(self)
            for group in self.groups:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def dispatch(self, message: Any) -> None:
        """Channels would first hop to its one shared thread, to close old database connections.

        `in_database_thread` closes its own, so every message would pay for that hop in vain.
        """
        if not self.closed or message["type"] == "websocket.disconnect":
            await getattr(self, get_handler_name(message))(message)

    async def join(self, group: str) -> None:
        self.groups.append(group)
        await self.channel_layer.group_add(group, self.channel_name)
