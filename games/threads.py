"""Database work for code that runs on the event loop."""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")

# By default Channels runs all database work on one thread, where a slow query stalls every table.
# Moves have threads of their own, so that none waits behind a crowd of sockets that are opening.
MOVE_THREADS, OTHER_THREADS = 6, 3
_for_moves = ThreadPoolExecutor(MOVE_THREADS, thread_name_prefix="moves")
_for_others = ThreadPoolExecutor(OTHER_THREADS, thread_name_prefix="database")

moves_under_way = 0


def in_move_thread(function: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    in_thread = database_sync_to_async(function, thread_sensitive=False, executor=_for_moves)

    async def counted(*args: P.args, **kwargs: P.kwargs) -> T:
        global moves_under_way
        moves_under_way += 1
        try:
            return await in_thread(*args, **kwargs)
        finally:
            moves_under_way -= 1

    return counted


def in_database_thread(function: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    return database_sync_to_async(function, thread_sensitive=False, executor=_for_others)
