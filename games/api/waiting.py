"""Holds `GET /games/ID?after=VERSION` until there is a later version.

Django keeps a thread for every request that it has begun, even in an async view. So the waiting
is done here, in front of it, and the ordinary view then answers, checking the token afresh.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings

from accounts.actions import user_for_token
from games.live.background import in_pool, surviving
from games.live.hub import hub
from games.live.polls import Poll, versions_of

Application = Callable[[Any, Any, Any], Awaitable[None]]

WAIT_SECONDS = 25
POLLS_PER_PERSON = 20
GAME_PATH = re.compile(r"/api/v1/games/([A-Za-z0-9]+)")
TOO_MANY = {"error": "too_many", "message": f"At most {POLLS_PER_PERSON} calls may wait at once."}


def with_long_polls(application: Application) -> Application:
    async def wait_then_answer(scope: Any, receive: Any, send: Any) -> None:
        poll = None
        with surviving("starting a long poll"):
            poll = await _poll_of(scope)
        if poll is None:
            await application(scope, receive, send)
        elif settings.RATE_LIMITS and hub.polls.held_by[poll.user_id] >= POLLS_PER_PERSON:
            await _refuse(send)
        elif await _wait(poll, receive):
            await application(scope, _with_empty_body(receive), send)

    return wait_then_answer


async def _poll_of(scope: Any) -> Poll | None:
    """None for anything but a well-formed poll with a good token: Django answers those at once."""
    path = GAME_PATH.fullmatch(scope["path"])
    if not path or scope["method"] != "GET":
        return None
    after = parse_qs(scope["query_string"]).get(b"after", [b""])[-1]
    scheme, _, secret = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
    if not re.fullmatch(rb"\d{1,18}", after) or scheme.lower() != b"bearer":
        return None
    token = await in_pool(user_for_token, secret.decode("latin-1").strip())
    return Poll(path[1], token.user_id, int(after)) if token else None


async def _wait(poll: Poll, receive: Any) -> bool:
    """False if the caller has hung up."""
    with hub.polls.holding(poll):
        version = None
        with surviving(f"game {poll.game_id}"):
            version = (await in_pool(versions_of, [poll.game_id])).get(poll.game_id)
        if version is None or version > poll.after:
            poll.woken.set()
        hung_up = asyncio.create_task(_hanging_up(receive))
        woken = asyncio.create_task(poll.woken.wait())
        try:
            await asyncio.wait(
                [hung_up, woken], timeout=WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            return not hung_up.done()
        finally:
            hung_up.cancel()
            woken.cancel()


async def _hanging_up(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _with_empty_body(receive: Any) -> Callable[[], Awaitable[Any]]:
    """Listening for a hang-up used the request's own (empty) body, which Django waits for."""
    unread = [{"type": "http.request"}]

    async def receive_again() -> Any:
        return unread.pop() if unread else await receive()

    return receive_again


async def _refuse(send: Any) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 429, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(TOO_MANY).encode()})
