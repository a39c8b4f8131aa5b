"""Lanes for a tournament's programs, which number hundreds and can keep a process busy.

They take turns in front of Django, which would start a thread for each as it came. So they wait
only for each other, in order, and leave most of the lane for play to the other tables.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress

from games.api.waiting import GAME_PATH, Application
from games.lanes import PLAY
from games.lanes.lull import let_moves_pass
from games.ops.server.body_limit import Message, Receive, Send

TOURNAMENT_PATH = re.compile(r"/api/v1/tournaments/[^/]+")
LONGEST_TURN = 0.1  # In seconds. A call that waits for its body, or for a lock, holds up no more.
MOST_NOTED = 5000

_game_ids: set[str] = set()


def note_tournament_game(game_id: str) -> None:
    """An address does not say what kind of game it is, so the first call about one tells."""
    if len(_game_ids) >= MOST_NOTED:
        _game_ids.clear()
    _game_ids.add(game_id)


def with_tournaments_in_turn(application: Application) -> Application:
    # Apart, so that those who are between games do not slow the games that they are waiting for.
    playing, asking = asyncio.Lock(), asyncio.Lock()

    async def in_turn(lane: asyncio.Lock, scope: Message, receive: Receive, send: Send) -> None:
        async with _turn(lane) as end_turn:

            async def answer(message: Message) -> None:
                end_turn()
                await send(message)

            await let_moves_pass()
            await application(scope, receive, answer)

    async def route(scope: Message, receive: Receive, send: Send) -> None:
        if TOURNAMENT_PATH.fullmatch(scope["path"]):
            await in_turn(asking, scope, receive, send)
        elif (game := GAME_PATH.match(scope["path"])) and game[1] in _game_ids:
            await in_turn(playing, scope, receive, send)
        else:
            await application(scope, receive, send)

    return route


@asynccontextmanager
async def _turn(lane: asyncio.Lock) -> AsyncIterator[Callable[[], None]]:
    """Yields what ends it early. A call that has waited too long goes on without one."""
    with ExitStack() as turn:
        with suppress(TimeoutError):
            async with asyncio.timeout(PLAY.patience):
                await lane.acquire()
            turn.callback(lane.release)
            turn.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close).cancel)
        yield turn.close
