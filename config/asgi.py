"""The ASGI application, for `serve` or any other server: `config.asgi:application`."""

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from games.ops.server.body_limit import limit_body

django_application = get_asgi_application()

# These need Django to have been set up.
from games import heartbeat  # noqa: E402
from games.api.waiting import with_long_polls  # noqa: E402
from games.lanes.files import with_files_in_turn  # noqa: E402
from games.lanes.tournaments import with_tournaments_in_turn  # noqa: E402
from games.ops.health import with_health  # noqa: E402
from games.routing import websocket_application  # noqa: E402

in_turn = with_tournaments_in_turn(with_files_in_turn(django_application))
http_application = with_health(limit_body(with_long_polls(in_turn)))
router = ProtocolTypeRouter({"http": http_application, "websocket": websocket_application})


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    heartbeat.start()  # Daphne has no lifespan events. `serve` does this before any request.
    await router(scope, receive, send)
