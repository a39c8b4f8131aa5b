"""Django's Postgres backend, which here discards pooled connections that a restart has broken.

CONN_HEALTH_CHECKS does that too, but costs every move a round trip, and makes the pool sleep for
longer and longer after each broken connection that it finds.

Behind a pooler such as PgBouncer, it also keeps nothing on the server between transactions, since
the next one may run in another session.
"""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from django.db.backends.utils import CursorWrapper


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection:
        while True:
            connection: psycopg.Connection = super().get_new_connection(conn_params)
            if not self.pool or is_open(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)

    def prepared_cursor(self) -> CursorWrapper:
        """For the few statements that every move runs. Django's own cursors never prepare."""
        cursor = self.cursor()
        cursor.cursor = base.ServerBindingCursor(self.connection)  # type: ignore[call-arg]
        return cursor

    def chunked_cursor(self) -> CursorWrapper:
        """Serves `iterator()`. Outside a transaction, Django's is held by the session."""
        self.ensure_connection()
        keeps_session = self.connection.prepare_threshold is not None
        return super().chunked_cursor() if keeps_session or self.in_atomic_block else self.cursor()

    def _configure_connection(self, connection: psycopg.Connection) -> bool:
        if is_behind_pooler(connection):
            connection.prepare_threshold = None
        return bool(super()._configure_connection(connection))  # type: ignore[misc]


def is_behind_pooler(connection: psycopg.Connection) -> bool:
    """A pooler greets each client with a made-up process id."""
    answer = connection.execute("SELECT pg_backend_pid()").fetchone()
    return answer != (connection.info.backend_pid,)


def is_open(connection: psycopg.Connection) -> bool:
    try:
        # Neither read waits. The first may get only the shutdown notice, and the second the EOF.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return False
    return True
