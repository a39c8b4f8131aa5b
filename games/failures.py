"""Carrying on when the database, Redis or one game fails."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)

DATABASE_DOWN = (OperationalError, InterfaceError)


@contextmanager
def errors_logged(subject: str) -> Iterator[None]:
    """Logs an error instead of raising it, so that one game's failure stops no other."""
    try:
        yield
    except DATABASE_DOWN as error:
        logger.warning("The database failed in %s: %s", subject, error)
    except Exception:
        logger.exception("Error in %s", subject)


class CircuitBreaker:
    """Skips calls to Redis for a second after one fails, so that moves do not each wait for it."""

    def __init__(self, purpose: str) -> None:
        self.purpose = purpose
        self._retry_at = 0.0

    @property
    def tripped(self) -> bool:
        return time.monotonic() < self._retry_at

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.tripped:
                logger.warning("Could not %s: %r", self.purpose, error)
            self._retry_at = time.monotonic() + 1
