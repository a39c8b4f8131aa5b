"""Daphne, as `serve` runs it. Importing this module installs Twisted's reactor."""

import socket
from collections.abc import Callable

from daphne.server import Server, twisted_loop
from django.core.management import CommandError
from twisted.internet.endpoints import quoteStringArgument
from twisted.python.failure import Failure

from config.asgi import application, hub
from config.server.connection import Connection

MAX_MESSAGE_BYTES = 256 * 1024  # Autobahn holds what we send to it too, and a whole table is one.


class WebServer(Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, on_ready: Callable[[int], None]) -> None:
        super().__init__(
            application,
            endpoints=[
                f"tcp:port={port}:interface={quoteStringArgument(host)}:backlog={socket.SOMAXCONN}"
            ],
            websocket_timeout=-1,
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ready_callable=self.get_ready,
        )
        self.on_ready = on_ready
        self.address = f"{host}:{port}"

    def get_ready(self) -> None:
        self.http_factory.protocol = lambda: Connection()
        twisted_loop.call_soon(hub.start)
        twisted_loop.call_soon(self.on_ready, self.listening_addresses[0][1])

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
