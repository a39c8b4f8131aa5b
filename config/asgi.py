"""The ASGI application, as in `daphne config.asgi:application`."""

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from config.server.body_limit import limit_body

django_application = get_asgi_application()

try:
    from games.live.hub import hub
    from games.live.routing import websocket_application
except ModuleNotFoundError as error:  # TODO: remove once games.live is here.
    if error.name not in {"games.live", "games.live.hub", "games.live.routing"}:
        raise
    from types import SimpleNamespace

    hub, websocket_application = SimpleNamespace(start=lambda: None), None

router = ProtocolTypeRouter(
    {"http": limit_body(django_application), "websocket": websocket_application}
)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    hub.start()  # Daphne has no lifespan events. `serve` does not wait for a request to do this.
    await router(scope, receive, send)
