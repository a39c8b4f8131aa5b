"""Django's SQLite backend, with the connection pool that Django has only for Postgres.

Under ASGI each request has a thread of its own, so CONN_MAX_AGE would leak connections instead
of reusing them, and a new connection has to parse the whole schema again.

A process's transactions also queue for the write lock. SQLite's own waiting is to sleep and try
again, ever less often, so in a crowd a move could be passed over for seconds.
"""

import os
import sqlite3
from collections import defaultdict, deque
from pathlib import Path
from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.ops.data_dir import make_folder

idle_by_file: defaultdict[str, deque[sqlite3.Connection]] = defaultdict(deque)
turn_by_file: dict[str, Lock] = {}
MAX_IDLE = 16


class DatabaseWrapper(base.DatabaseWrapper):
    has_turn = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        self.idle = idle_by_file[conn_params["database"]]
        self.turn = turn_by_file.setdefault(conn_params["database"], Lock())
        try:
            return self.idle.pop()
        except IndexError:
            if not os.access(conn_params["database"], os.W_OK):
                make_folder(Path(conn_params["database"]).parent)
            connection: sqlite3.Connection = super().get_new_connection(conn_params)
            return connection

    def _start_transaction_under_autocommit(self) -> None:
        self.has_turn = self.turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"])
        if not self.has_turn:
            raise OperationalError("database is locked")
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        """How `atomic` ends, after its commit or rollback and before its callbacks."""
        self._end_turn()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _end_turn(self) -> None:
        if self.has_turn:
            self.has_turn = False
            self.turn.release()

    def _close(self) -> None:
        self._end_turn()
        if self.in_atomic_block or self.connection.in_transaction or len(self.idle) >= MAX_IDLE:
            self.connection.close()
        else:
            self.idle.append(self.connection)
