"""One client's connection, with the limits that only the server itself can apply.

Daphne spools a whole body to disk before the application hears of it, and queues frames without
end for a socket that nobody reads.
"""

import asyncio

from twisted.internet.base import DelayedCall
from twisted.internet.protocol import connectionDone
from twisted.internet.tcp import Server
from twisted.python.failure import Failure
from twisted.web.http import HTTPChannel

from config.server.body_limit import is_too_large, refusal_for

SOCKET_PATIENCE_SECONDS = 10.0
DOWNLOAD_PATIENCE_SECONDS = 60.0


class Connection(HTTPChannel):
    refused = False
    is_socket = False
    drop: DelayedCall | None = None
    transport: Server  # type: ignore[assignment]
    _path: bytes  # type: ignore[assignment]

    def __init__(self) -> None:
        super().__init__()
        self.drained = asyncio.Event()
        self.drained.set()

    def allHeadersReceived(self) -> None:
        self.is_socket = self.requests[-1].requestHeaders.hasHeader(b"upgrade")
        if is_too_large(self.length or 0):
            self.refuse()
        else:
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self.refused:
            return
        super().rawDataReceived(data)
        in_chunked_body = self.length is None and not self.line_mode
        if in_chunked_body and is_too_large(self.requests[-1].content.tell()):
            self.refuse()

    def refuse(self) -> None:
        self.refused = True
        headers, body = refusal_for(self._path.decode("latin-1"))
        lines = [b"HTTP/1.1 413 Content Too Large", b"connection: close", *map(b": ".join, headers)]
        self.write(b"\r\n".join([*lines, b"", body]))
        # Hanging up on a client that is still sending would lose it the answer.
        self.drop_in(SOCKET_PATIENCE_SECONDS)

    def pauseProducing(self) -> None:
        """Twisted's word that the client is not taking what it was sent."""
        super().pauseProducing()
        self.drained.clear()
        self.drop_in(SOCKET_PATIENCE_SECONDS if self.is_socket else DOWNLOAD_PATIENCE_SECONDS)

    def resumeProducing(self) -> None:
        super().resumeProducing()
        self.drained.set()
        if not self.refused:
            self.reprieve()

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        super().connectionLost(reason)
        self.drained.set()
        self.reprieve()

    def drop_in(self, seconds: float) -> None:
        self.drop = self.drop or self.callLater(seconds, self.transport.abortConnection)

    def reprieve(self) -> None:
        if self.drop and self.drop.active():
            self.drop.cancel()
            self.drop = None
