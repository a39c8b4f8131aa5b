"""Uvicorn, as `serve` runs it."""

import asyncio
import os
import socket
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from django.core.management import CommandError
from uvicorn import Config, Server

from games.ops.server.connection import HTTP_PATIENCE_SECONDS, HttpConnection, SocketConnection

MAX_MESSAGE_BYTES = 256 * 1024
PING_SECONDS = 20
PONG_SECONDS = 30


class WebServer(Server):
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
        config = Config(
            application,
            host,
            port,
            ssl_certfile=certificate,
            backlog=socket.SOMAXCONN,
            http=HttpConnection,
            timeout_keep_alive=int(HTTP_PATIENCE_SECONDS),
            ws=SocketConnection,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PONG_SECONDS,
            ws_per_message_deflate=False,  # A compressor weighs several times as much as a socket.
            proxy_headers=False,  # TRUSTED_PROXIES decides whom to believe.
            reset_contextvars=True,  # Or a request could inherit the last one's, on its connection.
            workers=1,
            lifespan="off",
            log_config=None,
            log_level="error",  # Its warnings are of malformed requests.
            access_log=False,
            server_header=False,
        )
        super().__init__(config)
        self.on_ready = on_ready

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Returns on Ctrl-C or SIGTERM, without waiting for requests such as long polls."""
        new_loop = self.config.get_loop_factory() or asyncio.new_event_loop
        new_loop().run_until_complete(self.serve(sockets or [self._bind()]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_ready(self.servers[0].sockets[0].getsockname()[1])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn would raise the signal again, and so end the process before it has tidied up."""
        self.should_exit = True

    def _bind(self) -> socket.socket:
        host, port = self.config.host, self.config.port
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":  # On Windows, this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((host, port))
            listener.listen()
        except OSError as error:
            raise CommandError(
                f"Cannot listen on port {port} of {host}: {error.strerror}. "
                "Try another --port or --host."
            ) from error
        return listener
