"""A thread for each service, so that one that hangs holds up neither Celery nor the others."""

import asyncio
import logging
from collections.abc import Coroutine
from concurrent.futures import Future
from threading import Thread
from typing import Any

from accounts.notifications.sending.outcomes import Outcome

logger = logging.getLogger(__name__)

Errand = Coroutine[Any, Any, Outcome]


class Courier:
    """Runs up to `width` errands at once. Only one thread at a time may call it."""

    def __init__(self, service: str, width: int) -> None:
        self.width = width
        self._errands: dict[int, Future[Outcome]] = {}
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, name=f"courier-{service}", daemon=True).start()

    @property
    def room(self) -> int:
        return self.width - len(self._errands)

    def start(self, delivery_id: int, errand: Errand) -> None:
        self._errands[delivery_id] = asyncio.run_coroutine_threadsafe(_logged(errand), self._loop)

    def finished(self) -> dict[int, Outcome]:
        return {pk: errand.result() for pk, errand in self._errands.items() if errand.done()}

    def forget(self, delivery_id: int) -> None:
        del self._errands[delivery_id]


async def _logged(errand: Errand) -> Outcome:
    try:
        return await errand
    except Exception:
        logger.exception("Error in sending a notification")
        return Outcome.FAILED
