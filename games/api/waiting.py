"""Holds `GET /games/ID?after=VERSION` until there is a later version.

Django keeps a thread for every request that it has begun, even in an async view. So the waiting
is done here, in front of it, and the ordinary view then answers, checking the token afresh.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings

from accounts.actions import user_for_token
from games import events
from games.failures import errors_logged
from games.layers import channel_layer
from games.models import Game
from games.selectors.versions import versions_of_games
from games.threads import in_database_thread

Application = Callable[[Any, Any, Any], Awaitable[None]]

WAIT_SECONDS = 25
POLLS_PER_PERSON = 20
GAME_PATH = re.compile(r"/api/v1/games/([A-Za-z0-9]+)")
TOO_MANY = {"error": "too_many", "message": f"At most {POLLS_PER_PERSON} calls may wait at once."}


@dataclass(eq=False)
class Poll:
    game_id: str
    lobby_id: int | None
    user_id: int
    after: int
    woken: asyncio.Event = field(default_factory=asyncio.Event)


_polls_by_user: dict[int, set[Poll]] = {}  # Those that this process is holding.


def with_long_polls(application: Application) -> Application:
    async def wait_then_answer(scope: Any, receive: Any, send: Any) -> None:
        poll = None
        with errors_logged("starting a long poll"):
            poll = await _poll_of(scope)
        if poll is None:
            await application(scope, receive, send)
        elif settings.RATE_LIMITS and len(_polls_by_user.get(poll.user_id, ())) >= POLLS_PER_PERSON:
            await _refuse(send)
        elif await _wait(poll, receive):
            await application(scope, _with_empty_body(receive), send)

    return wait_then_answer


async def wake_overtaken_polls() -> None:
    """The heartbeat calls this, in case an event was lost."""
    await _wake_if_overtaken([poll for polls in _polls_by_user.values() for poll in polls])


async def _poll_of(scope: Any) -> Poll | None:
    """None for anything but a well-formed poll with a good token: Django answers those at once."""
    path = GAME_PATH.fullmatch(scope["path"])
    if not path or scope["method"] != "GET":
        return None
    after = parse_qs(scope["query_string"]).get(b"after", [b""])[-1]
    scheme, _, secret = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
    if not re.fullmatch(rb"\d{1,18}", after) or scheme.lower() != b"bearer":
        return None
    return await _look_up(path[1], secret.decode("latin-1").strip(), int(after))


@in_database_thread
def _look_up(game_id: str, secret: str, after: int) -> Poll | None:
    token = user_for_token(secret)
    game = token and Game.objects.filter(pk=game_id, version__lte=after).values("lobby").first()
    return Poll(game_id, game["lobby"], token.user_id, after) if token and game else None


async def _wait(poll: Poll, receive: Any) -> bool:
    """False if the caller has hung up."""
    polls = _polls_by_user.setdefault(poll.user_id, set())
    polls.add(poll)
    waits = [_hanging_up(receive), poll.woken.wait(), _listen(poll)]
    tasks = [asyncio.create_task(wait) for wait in waits]
    try:
        await asyncio.wait(tasks, timeout=WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        return not tasks[0].done()
    finally:
        for task in tasks:
            task.cancel()
        polls.remove(poll)
        if not polls:
            del _polls_by_user[poll.user_id]


async def _listen(poll: Poll) -> None:
    """Returns when the game has moved on, or the caller's token may have been revoked."""
    layer = channel_layer()
    channel = await layer.new_channel()
    groups = [events.user_group(poll.user_id)]
    groups += [events.lobby_group(poll.lobby_id)] if poll.lobby_id else []
    try:
        for group in groups:
            await layer.group_add(group, channel)
        with errors_logged(f"game {poll.game_id}"):
            await _wake_if_overtaken([poll])  # By a move made before we joined.
        while (event := await layer.receive(channel))["type"] != "access.changed":
            table = event.get("table")
            if table and table["id"] == poll.game_id and table["version"] > poll.after:
                return
    finally:
        for group in groups:
            await layer.group_discard(group, channel)


async def _wake_if_overtaken(polls: list[Poll]) -> None:
    if polls:
        versions = await in_database_thread(versions_of_games)({poll.game_id for poll in polls})
        for poll in polls:
            if versions.get(poll.game_id, 0) > poll.after:
                poll.woken.set()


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
