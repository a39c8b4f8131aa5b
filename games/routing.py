"""The sockets' routes, and what a handshake passes through to reach them."""

import logging
from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path
from django.utils.module_loading import import_string

from accounts.cookies import with_user
from games.consumers import HomeConsumer, LobbyConsumer, SiteConsumer, TvConsumer
from games.failures import DATABASE_DOWN

logger = logging.getLogger(__name__)

# A browser tells a page nothing of why its socket was refused, so only the log can.
OTHER_ORIGIN = (
    "Refused a socket from a page at %r, because its Host header is %r. "
    "If that page is this site's, have the proxy or tunnel pass Host unchanged, port included."
)

urlpatterns: list[Any] = [
    path("ws/home/", HomeConsumer.as_asgi(), name="home"),  # type: ignore[arg-type]
    path("ws/lobbies/<code>/", LobbyConsumer.as_asgi(), name="lobby"),  # type: ignore[arg-type]
    path("ws/lobbies/<code>/tv/", TvConsumer.as_asgi(), name="tv"),  # type: ignore[arg-type]
    path("ws/site/", SiteConsumer.as_asgi(), name="site"),  # type: ignore[arg-type]
    *(route for routes in settings.SOCKET_ROUTES for route in import_string(routes)),
    re_path("", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]


class HandshakeGuard:
    """Refuses a handshake from another site's page, or one that the database cannot answer.

    Channels' own origin validator admits any page when ALLOWED_HOSTS is `*`.
    """

    def __init__(self, inner: Any) -> None:
        self.inner = inner

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not _from_our_page(dict(scope["headers"])):
            await WebsocketDenier.as_asgi()(scope, receive, send)
            return
        try:
            await self.inner(scope, receive, send)
        except DATABASE_DOWN as error:  # The page tries again by itself.
            logger.warning("The database failed in opening a socket: %s", error)
            await send({"type": "websocket.close"})


def _from_our_page(headers: dict[bytes, bytes]) -> bool:
    host = headers.get(b"host", b"").decode("latin-1").lower()
    origin = headers.get(b"origin", b"").decode("latin-1").lower()
    # The scheme is left out, since a proxy may have ended TLS.
    if origin.partition("://")[2] != host:
        logger.warning(OTHER_ORIGIN, origin, host)
        return False
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        logger.warning("Refused a socket for the host %r, which is not in ALLOWED_HOSTS.", host)
        return False
    return True


websocket_application = HandshakeGuard(with_user(URLRouter(urlpatterns)))
