"""Whether the database can still grow.

On a full disk it goes on answering reads, and even changing rows in place, while a move's new row
is refused. So this makes a write that needs new space, and keeps nothing of it.
"""

import os
from pathlib import Path
from tempfile import TemporaryFile

from django.db import connection, transaction

TRIAL_BYTES = 256 * 1024


def try_writing() -> None:
    """Raises OSError or a database error if there is no room."""
    if connection.vendor == "sqlite":
        # Beside the database, so as not to take the one write lock from a move.
        with TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as file:
            file.write(os.urandom(TRIAL_BYTES))  # Random, since some disks compress.
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE trial_write AS SELECT 1")
        transaction.set_rollback(True)
