import json
from collections.abc import Iterable

from django.db import connection
from django.db.models.expressions import RawSQL


def many(ids: Iterable[int]) -> RawSQL:
    """For `__in`, as one parameter. The ORM would stop every table to prepare thousands."""
    listed = json.dumps(list(ids))
    if connection.vendor == "postgresql":
        return RawSQL("SELECT unnest(%s::bigint[])", [f"{{{listed[1:-1]}}}"])
    return RawSQL("SELECT value FROM json_each(%s)", [listed])
