from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.consumers import HomeSocket, LobbySocket, TvSocket


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


socket_patterns: list[Any] = [
    path("ws/home/", HomeSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/lobbies/<code>/", LobbySocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/lobbies/<code>/tv/", TvSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", no_such_socket),  # type: ignore[arg-type]
]

websocket_application = URLRouter(socket_patterns)
