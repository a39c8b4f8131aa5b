"""Uvicorn's connections, with the limits that only the server itself can apply.

Left alone, it would wait for ever on a client that stops sending or stops reading.
"""

import asyncio
from contextlib import suppress

import h11
from uvicorn._types import ASGIReceiveEvent, ASGISendEvent
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import http11

SOCKET_PATIENCE_SECONDS = 10.0
HTTP_PATIENCE_SECONDS = 60.0

# As long as h11 allows, or cookies that load a page could stop its socket.
http11.MAX_LINE_LENGTH = 16 * 1024

ALWAYS = asyncio.Event()
ALWAYS.set()


class Impatient(asyncio.Protocol):
    transport: asyncio.Transport
    _drop: asyncio.TimerHandle | None = None

    def drop_in(self, seconds: float) -> None:
        self.reprieve()
        self._drop = asyncio.get_running_loop().call_later(seconds, self.transport.abort)

    def reprieve(self) -> None:
        if self._drop:
            self._drop.cancel()
            self._drop = None

    def connection_lost(self, exc: Exception | None) -> None:
        self.reprieve()
        super().connection_lost(exc)


class HttpConnection(Impatient, H11Protocol):
    """On h11, since Uvicorn's other parser takes headers of any size."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def handle_events(self) -> None:
        super().handle_events()
        self._watch()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._watch()

    def _watch(self) -> None:
        """The clock runs while it is the client's turn. A socket has a clock of its own."""
        reading = self.flow.write_paused or self.transport.is_closing()
        sending = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        if (reading or sending) and self in self.connections:
            self.drop_in(HTTP_PATIENCE_SECONDS)
        else:
            self.reprieve()


class Inbox:
    """What Uvicorn uses of an `asyncio.Queue`, which weighs 3 kB even when empty."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[ASGIReceiveEvent] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def clear(self) -> None:
        self._messages.clear()

    def put_nowait(self, message: ASGIReceiveEvent) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> ASGIReceiveEvent:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)


class SocketConnection(Impatient, WebSocketsSansIOProtocol):
    """Most sockets are idle most of the time, so it also sheds what an idle one has no use for."""

    queue: Inbox  # type: ignore[assignment]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue = Inbox()
        self.writable = ALWAYS

    def pause_writing(self) -> None:
        """Uvicorn would make `send` wait, so that one slow reader held up a whole table."""
        self.drop_in(SOCKET_PATIENCE_SECONDS)

    def resume_writing(self) -> None:
        if not self._is_closing():
            self.reprieve()

    def send_keepalive_ping(self) -> None:
        super().send_keepalive_ping()
        if self._is_closing():  # That waits until all that was sent has been read.
            self.drop_in(SOCKET_PATIENCE_SECONDS)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.drop_in(SOCKET_PATIENCE_SECONDS)

    async def send(self, message: ASGISendEvent) -> None:
        if self._is_closing():  # A consumer hears of that next, and may draw in the meantime.
            return
        if message["type"] == "websocket.close":
            self.queue.clear()  # It may hold the rest of a flood.
        with suppress(ClientDisconnected):
            await super().send(message)
        if message["type"] == "websocket.accept":  # Nobody reads the handshake again.
            self.request.headers.clear()
            self.scope["headers"].clear()  # type: ignore[attr-defined]
            del self.request, self.response

    def _is_closing(self) -> bool:
        return self.close_sent or self.transport.is_closing()
