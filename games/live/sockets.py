"""What every socket does: check who is calling, and keep to limits."""

import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from accounts.limits import scope_address
from games.live.background import in_pool, surviving
from games.live.hub import hub
from games.rendering.table import notice

LOGGED_OUT = 4401
GONE = 4404
OVER_LIMIT = 4429

SOCKETS_PER_PERSON = 20
SOCKETS_PER_ADDRESS = 200  # For visitors who are not logged in.
MESSAGE_BURST = 40
MESSAGES_PER_SECOND = 10


class Socket(AsyncWebsocketConsumer):
    user_id: int | None = None
    session_key: str | None = None
    open = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop costs every message a task, and a hop to a shared thread."""
        self.scope, self.base_send, self.address = scope, send, scope_address(scope)
        self._allowance, self._last_message = float(MESSAGE_BURST), time.monotonic()
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:  # A server does not always say that a socket has closed.
            self.open = False
            self.unsubscribe()
            if group := hub.connections.get(self._caller):
                group.discard(self)
                if not group:
                    del hub.connections[self._caller]

    async def connect(self) -> None:
        hub.start()
        headers = {k.decode("latin-1"): v.decode("latin-1") for k, v in self.scope["headers"]}
        with surviving("opening a socket"):
            if _from_our_page(headers):
                await self._admit(parse_cookie(headers.get("cookie", "")))
                return
        await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.open:
            return
        if self._too_fast():
            await self.refuse("That was too many messages at once. Reload to carry on.", OVER_LIMIT)
        else:
            await self.obey(text_data or "")

    async def subscribe(self) -> bool:
        """Starts following the page's feed, or says that it cannot."""
        raise NotImplementedError

    def unsubscribe(self) -> None:
        raise NotImplementedError

    async def greet(self) -> None:
        await self.redraw()

    async def redraw(self) -> None:
        raise NotImplementedError

    async def obey(self, text: str) -> None:
        """Unless a subclass listens, a socket only sends."""

    def member_id(self) -> int | None:
        return None

    async def refuse(self, message: str, code: int) -> None:
        self.open = False
        await self.send(notice(message))
        await self.close(code)

    async def log_out(self) -> None:
        if self.open:
            self.open = False
            await self.close(LOGGED_OUT)

    @property
    def _caller(self) -> int | str:
        return self.user_id or self.address

    async def _admit(self, cookies: Mapping[str, str]) -> None:
        if key := cookies.get(settings.SESSION_COOKIE_NAME):
            self.user_id = await in_pool(_user_of_session, key)
            self.session_key = key if self.user_id else None
        group = hub.connections.setdefault(self._caller, set())
        most = SOCKETS_PER_PERSON if self.user_id else SOCKETS_PER_ADDRESS
        if settings.RATE_LIMITS and len(group) >= most:
            await self.accept()
            await self.refuse("Too many pages are open. Close some, then reload.", OVER_LIMIT)
            return
        group.add(self)
        if not await self.subscribe():
            await self.close()
            return
        await self.accept()
        self.open = True
        await self.greet()

    def _too_fast(self) -> bool:
        now = time.monotonic()
        earned = (now - self._last_message) * MESSAGES_PER_SECOND
        self._allowance, self._last_message = min(MESSAGE_BURST, self._allowance + earned) - 1, now
        return settings.RATE_LIMITS and self._allowance < 0


def _from_our_page(headers: Mapping[str, str]) -> bool:
    """Channels' own check compares with ALLOWED_HOSTS, and so is off when that is `*`."""
    host = headers.get("host", "").lower()
    try:
        origin = urlsplit(headers.get("origin", "").lower()).netloc
    except ValueError:
        return False
    return origin == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


def _user_of_session(key: str) -> int | None:
    request = HttpRequest()
    request.session = SessionStore(key)
    return get_user(request).pk
