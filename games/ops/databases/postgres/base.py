"""Django's Postgres backend, which here discards pooled connections that a restart has broken.

CONN_HEALTH_CHECKS does that too, but costs every move a round trip, and makes the pool sleep for
longer and longer after each broken connection that it finds.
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


def is_open(connection: psycopg.Connection) -> bool:
    try:
        # Neither read waits. The first may get only the shutdown notice, and the second the EOF.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return False
    return True
