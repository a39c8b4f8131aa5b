"""Django's SQLite backend, with the connection pool that Django has only for Postgres.

Under ASGI each request has a thread of its own, so CONN_MAX_AGE would leak connections instead
of reusing them, and a new connection has to parse the whole schema again.
"""

import os
import sqlite3
from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from games.ops.data_dir import make_folder

idle_by_file: defaultdict[str, deque[sqlite3.Connection]] = defaultdict(deque)
MAX_IDLE = 16


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        self.idle = idle_by_file[conn_params["database"]]
        try:
            return self.idle.pop()
        except IndexError:
            if not os.access(conn_params["database"], os.W_OK):
                make_folder(Path(conn_params["database"]).parent)
            connection: sqlite3.Connection = super().get_new_connection(conn_params)
            return connection

    def _close(self) -> None:
        if self.in_atomic_block or self.connection.in_transaction or len(self.idle) >= MAX_IDLE:
            self.connection.close()
        else:
            self.idle.append(self.connection)
