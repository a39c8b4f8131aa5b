from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore

from django.db import connection

MOST_WAITING = 300  # Each has a thread.


class Busy(Exception):
    """The lane had no room, and nothing was done."""


class Lane:
    """Lets so many threads of this process work at once. The rest wait their turn."""

    def __init__(self, width: int, patience: float = 30) -> None:
        self.width = width
        self.patience = patience  # In seconds. The Caddyfile gives up on an answer after 45.
        self._working = Semaphore(width)
        self._admitted = Semaphore(width + MOST_WAITING)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Waits for as long as it takes."""
        with self._working, _connection_returned():
            yield

    @contextmanager
    def entered_or_busy(self) -> Iterator[None]:
        with (
            _held(self._admitted, 0),
            _held(self._working, self.patience),
            _connection_returned(),
        ):
            yield


@contextmanager
def _held(semaphore: Semaphore, seconds: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=seconds):
        raise Busy
    try:
        yield
    finally:
        semaphore.release()


@contextmanager
def _connection_returned() -> Iterator[None]:
    """Django would keep it until the whole answer had been sent, however slow the visitor."""
    try:
        yield
    finally:
        if not connection.in_atomic_block:
            connection.close()
