"""A lane for static files, which are served on the event loop that every move also needs.

A first visit asks for about fifty. Unchecked, sixty visitors would have hundreds under way.
"""

import asyncio
from contextlib import AsyncExitStack

from django.conf import settings

from games.api.waiting import Application
from games.ops.server.body_limit import Message, Receive, Send

WIDTH = 2


def with_files_in_turn(application: Application) -> Application:
    lane = asyncio.Semaphore(WIDTH)

    async def in_turn(scope: Message, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(settings.STATIC_URL):
            await application(scope, receive, send)
            return

        # The turn runs from the request's last byte to the answer's first, so that a slow
        # visitor holds up nobody.
        async def receive_then_wait() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                await turn.enter_async_context(lane)
            return message

        async def leave_then_send(message: Message) -> None:
            await turn.aclose()
            await send(message)

        async with AsyncExitStack() as turn:
            await application(scope, receive_then_wait, leave_then_send)

    return in_turn
