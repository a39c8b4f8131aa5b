"""What every page's socket does: check its build, keep to limits, and close on logout."""

import time
from collections import Counter
from typing import Any, ClassVar, Self

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.limits import scope_address
from accounts.sessions import live_sessions
from games import events
from games.failures import errors_logged
from games.rendering.build import build_id
from games.rendering.table import notice
from games.threads import in_database_thread

# Close codes, which static/js/socket.js acts on.
RELOAD = 4401
GONE = 4404
OVER_LIMIT = 4429

SOCKETS_PER_PERSON = 20
SOCKETS_PER_ADDRESS = 200  # For visitors who are not logged in.
MESSAGE_BURST = 40
MESSAGES_PER_SECOND = 10


class PageConsumer(AsyncWebsocketConsumer):
    """A subclass implements `open_page`, and a handler for each event of the groups it joins."""

    _open: ClassVar[set["PageConsumer"]] = set()
    _open_by_caller: ClassVar[Counter[int | str]] = Counter()

    scope: Any
    groups: list[str]
    user_id: int | None = None
    session_key: str | None = None
    closed = False

    @classmethod
    def all_open(cls) -> list[Self]:
        """This process's consumers of this class, for the heartbeat."""
        return [each for each in cls._open if isinstance(each, cls) and not each.closed]

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # `disconnect` is skipped after an error, and when Daphne cancels a consumer.
            await self._forget()

    async def dispatch(self, message: Any) -> None:
        """Channels would first hop to its one shared thread, to close old database connections.

        `in_database_thread` closes its own, and the hop would add a sixth to the cost of a move.
        """
        if not self.closed or message["type"] == "websocket.disconnect":
            await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        page = QueryDict(self.scope["query_string"])
        if page.get("build") != build_id():
            await self.accept()  # A page is told no close code for a refused handshake.
            await self.close(RELOAD)
            return
        language = page.get("language", "")
        translation.activate(
            language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        )

        self.user_id = self.scope["user"].pk
        self.address = scope_address(self.scope)
        most = SOCKETS_PER_PERSON if self.user_id else SOCKETS_PER_ADDRESS
        if settings.RATE_LIMITS and self._open_by_caller[self._caller] >= most:
            await self.accept()
            await self.refuse(_("Too many pages are open. Close some, then reload."), OVER_LIMIT)
            return
        self._open.add(self)
        self._open_by_caller[self._caller] += 1
        self._allowance, self._last_message = float(MESSAGE_BURST), time.monotonic()
        if self.user_id:
            self.session_key = self.scope["session"].session_key
            await self.join(events.user_group(self.user_id))
        await self.open_page()

    async def open_page(self) -> None:
        """Joins the page's groups, accepts the socket and sends every region, or else closes."""
        raise NotImplementedError

    async def websocket_receive(self, message: Any) -> None:
        if self._too_fast():
            await self.refuse(
                _("That was too many messages at once. Reload to carry on."), OVER_LIMIT
            )
        else:
            await super().websocket_receive(message)

    async def access_changed(self, event: events.Event) -> None:
        with errors_logged("checking a session"):
            await close_if_logged_out([self])

    async def join(self, group: str) -> None:
        self.groups.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def refuse(self, message: str, code: int) -> None:
        await self.send(notice(message))
        await self.close(code)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if not self.closed:
            self.closed = True
            await super().close(code, reason)

    @property
    def _caller(self) -> int | str:
        return self.user_id or self.address

    def _too_fast(self) -> bool:
        now = time.monotonic()
        earned = (now - self._last_message) * MESSAGES_PER_SECOND
        self._allowance, self._last_message = min(MESSAGE_BURST, self._allowance + earned) - 1, now
        return settings.RATE_LIMITS and self._allowance < 0

    async def _forget(self) -> None:
        self.closed = True
        for group in self.groups:
            await self.channel_layer.group_discard(group, self.channel_name)
        if self in self._open:
            self._open.remove(self)
            self._open_by_caller[self._caller] -= 1
            if not self._open_by_caller[self._caller]:
                del self._open_by_caller[self._caller]


async def close_if_logged_out(consumers: list[PageConsumer]) -> None:
    if keys := {each: each.session_key for each in consumers if each.session_key}:
        live = await in_database_thread(live_sessions)(set(keys.values()))
        for consumer, key in keys.items():
            if key not in live:
                await consumer.close(RELOAD)
