"""What a reader is told if the process that replays a log cannot start, dies or takes too long."""

import logging
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from django_stubs_ext import StrOrPromise

from accounts.refusals import Refusal

logger = logging.getLogger(__name__)


class NotWorkedOut(Refusal):
    status = 503
    code = "unavailable"


@contextmanager
def refused_if_it_fails(message: StrOrPromise) -> Iterator[None]:
    """For a call of `run_apart`. The child prints its own traceback, if it has one."""
    try:
        yield
    except (OSError, subprocess.SubprocessError) as error:
        logger.error("A log could not be replayed: %s", error)
        raise NotWorkedOut(message) from error
