"""For the few queries that the ORM would take several times longer to build than to run."""

import json
from collections.abc import Iterable

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Model
from django.db.models.expressions import RawSQL


def table_name(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def column_name(model: type[Model], field: str) -> str:
    return f'"{model._meta.get_field(field).column}"'  # type: ignore[union-attr]


def prepared_cursor() -> CursorWrapper:
    """A cursor that parses and plans each statement only once, as SQLite's always do."""
    cursor: CursorWrapper = getattr(connection, "prepared_cursor", connection.cursor)()
    return cursor


def id_list(ids: Iterable[int]) -> RawSQL:
    """Thousands of ids as one parameter, for `__in`. The ORM would prepare each one in Python."""
    listed = json.dumps(list(ids))
    if connection.vendor == "postgresql":
        return RawSQL("SELECT unnest(%s::bigint[])", [f"{{{listed[1:-1]}}}"])
    return RawSQL("SELECT value FROM json_each(%s)", [listed])
