"""Threads share the interpreter evenly, so a page can put moves first only by standing aside."""

import asyncio
import threading
import time

from asgiref.sync import async_to_sync

from games import threads

NAP_SECONDS = 0.002
ON_TIME_SECONDS = 0.004
MOST_NAPS = 50  # On a site that is never idle, pages are slow but still come.
MOST_NAPS_IN_PLAY = 10
STINT_SECONDS = 0.005

_thread = threading.local()


async def lull() -> None:
    """Waits until no move is being saved, and the event loop is idle enough to wake on time."""
    for _ in range(MOST_NAPS):
        start = time.monotonic()
        await asyncio.sleep(NAP_SECONDS)
        if time.monotonic() - start < ON_TIME_SECONDS and not threads.moves_under_way:
            return


async def let_moves_pass() -> None:
    """A briefer `lull`, for calls that are on a clock themselves. With no move, it is free."""
    for _ in range(MOST_NAPS_IN_PLAY):
        if not threads.moves_under_way:
            return
        await asyncio.sleep(NAP_SECONDS)


def give_way() -> None:
    """Call it often in a long loop. After each stint of this thread's work, it waits for a lull."""
    if time.thread_time() >= getattr(_thread, "stint_ends", 0):
        async_to_sync(lull)()
        _thread.stint_ends = time.thread_time() + STINT_SECONDS
