"""Celery's in-memory scheduler, with shorter errors.

The default scheduler keeps a file, which a kill can corrupt, and a fixed schedule needs no storage.
"""

import logging
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        """Logs one line, not a traceback: while Redis is down, several sends fail each second."""
        try:
            self.apply_async(entry, producer=producer, advance=False)
        except Exception as error:
            logger.warning("%s", error)
