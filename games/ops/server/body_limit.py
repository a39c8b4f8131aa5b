"""Refuses a request whose body is too large, before Django reads it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.conf import settings

from accounts.refusals import TooLarge

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

LINGER_SECONDS = 10


def limit_body(application: Application) -> Application:
    """Goes by the declared length, and counts what arrives, since a chunked body declares none."""

    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                return message
            await _refuse(scope, receive, send, more=message.get("more_body", False))
            return {"type": "http.disconnect"}

        declared = dict(scope.get("headers", ())).get(b"content-length", b"")
        if declared.isdigit() and int(declared) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            await _refuse(scope, receive, send, more=True)
        else:
            await application(scope, receive_within_limit, send)

    return limited


async def _refuse(scope: Message, receive: Receive, send: Send, *, more: bool) -> None:
    text = f"That is too much to send: the limit is {settings.DATA_UPLOAD_MAX_MEMORY_SIZE} bytes."
    content_type = b"text/plain; charset=utf-8"
    if scope["path"].startswith("/api/"):
        text = json.dumps({"error": TooLarge.code, "message": text})
        content_type = b"application/json"
    body = text.encode()
    headers = [
        (b"content-type", content_type),
        (b"content-length", b"%d" % len(body)),
        (b"connection", b"close"),
    ]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": True})
    # Hanging up on a client that is still sending would lose it the answer.
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while more:
                more = (await receive()).get("more_body", False)
    await send({"type": "http.response.body"})
