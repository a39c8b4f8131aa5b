"""Work that a web process does away from any request."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

DATABASE_DOWN = (OperationalError, InterfaceError)

# Channels would run all database work on one thread, where one slow query stalls every table.
_pool = ThreadPoolExecutor(max_workers=8, thread_name_prefix="live")
_tasks: set[asyncio.Task[None]] = set()  # The loop itself holds tasks only weakly.


async def in_pool(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs database work on a thread, and gives its connection back afterwards."""

    def job() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_pool, job)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # In a context of its own, so that it keeps nothing of the request that began it.
    task = asyncio.create_task(work, context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with surviving(work.__name__):
            await work()
        await asyncio.sleep(seconds)


@contextmanager
def surviving(subject: str) -> Iterator[None]:
    try:
        yield
    except DATABASE_DOWN as error:
        logger.warning("The database failed in %s: %s", subject, error)
    except Exception:
        logger.exception("Error in %s", subject)
