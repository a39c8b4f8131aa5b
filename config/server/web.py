"""Daphne, as `serve` runs it. Importing this module installs Twisted's reactor."""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from autobahn.exception import Disconnected
from daphne.server import Server, twisted_loop
from django.core.management import CommandError
from twisted.internet.endpoints import quoteStringArgument
from twisted.python.failure import Failure

from config.server.connection import Connection

MAX_MESSAGE_BYTES = 256 * 1024  # Autobahn holds what we send to it too, and a whole table is one.


class WebServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Callable[..., Any],
        host: str,
        port: int,
        *,
        on_ready: Callable[[int], None],
        certificate: Path | None = None,
    ) -> None:
        """`on_ready` is called on the event loop, with the port."""
        where = f"port={port}:interface={quoteStringArgument(host)}:backlog={socket.SOMAXCONN}"
        key = quoteStringArgument(str(certificate))
        super().__init__(
            application,
            endpoints=[f"ssl:{where}:privateKey={key}" if certificate else f"tcp:{where}"],
            websocket_timeout=-1,
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ready_callable=self.get_ready,
        )
        self.on_ready = on_ready
        self.address = f"port {port} of {host}"

    def get_ready(self) -> None:
        self.http_factory.protocol = lambda: Connection()
        twisted_loop.call_soon(self.on_ready, self.listening_addresses[0][1])

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne's `send` never waits, so a download would pile up here for a slow reader."""
        with suppress(Disconnected):  # A socket that is closing. Its consumer hears of that next.
            await super().handle_reply(protocol, message)
        if message.get("more_body") and (connection := getattr(protocol, "channel", None)):
            await connection.drained.wait()

    def listen_error(self, failure: Failure) -> None:
        self.failure = failure.value
        self.stop()

    def run(self) -> None:
        super().run()
        if self.abort_start:
            cause = getattr(self.failure, "socketError", self.failure)
            reason = getattr(cause, "strerror", cause)
            raise CommandError(
                f"Cannot listen on {self.address}: {reason}. Try another --port or --host."
            )
