"""A lane for static files, which are served on the event loop that every move also needs.

A first visit asks for about fifty, and together they cost more than its pages. So Django is asked
for one at a time, and only once for a file whose name has its hash.
"""

import asyncio

from django.conf import settings
from servestatic.utils import parse_accept_encoding

from games.api.waiting import Application
from games.lanes.lull import lull
from games.ops.server.body_limit import Message, Receive, Send

ENCODINGS = frozenset({"gzip", "br", "zstd"})
CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}


def with_files_in_turn(application: Application) -> Application:
    turn = asyncio.Lock()
    kept: dict[tuple[str, frozenset[str]], list[Message]] = {}

    async def answer_to(scope: Message) -> list[Message]:
        headers = scope["headers"]
        offered = b",".join(value for name, value in headers if name == b"accept-encoding")
        key = (scope["path"], ENCODINGS & parse_accept_encoding(offered.decode("latin-1")))
        plain = not CONDITIONS & dict(headers).keys()
        if plain and key in kept:
            return kept[key]
        async with turn:
            if plain and key in kept:
                return kept[key]
            await lull()
            answer = await _whole_answer(application, scope)
            if _never_changes(answer[0]):
                kept[key] = answer
            return answer

    async def route(scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and scope["path"].startswith(settings.STATIC_URL):
            for message in await answer_to(scope):
                await send(message)
        else:
            await application(scope, receive, send)

    return route


async def _whole_answer(application: Application, scope: Message) -> list[Message]:
    """Held in memory, so that a slow visitor does not keep the turn."""
    request: asyncio.Queue[Message] = asyncio.Queue()
    request.put_nowait({"type": "http.request"})
    answer: list[Message] = []

    async def collect(message: Message) -> None:
        answer.append(message)

    await application(scope, request.get, collect)
    return answer


def _never_changes(start: Message) -> bool:
    cache_control = dict(start["headers"]).get(b"Cache-Control", b"")
    return bool(start["status"] == 200 and b"immutable" in cache_control)
