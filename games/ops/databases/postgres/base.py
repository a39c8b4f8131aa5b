"""Postgres with a pool that hands out no connection which a restart has broken.

CONN_HEALTH_CHECKS would cost every move a round trip, and the pool sleeps for longer and longer
after each broken connection that it finds.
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
        # Neither read waits. The first may find the server's farewell, the second the hang-up.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return False
    return True
