"""Beat's scheduler. The default one keeps a file, which a kill can corrupt."""

import logging
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        """One line for a failure, since there are several a second while Redis is down."""
        try:
            self.apply_async(entry, producer=producer, advance=False)
        except Exception as error:
            logger.warning("%s", error)
