"""Copies every row from one database to another, of either kind.

`dumpdata` and `loaddata` would round times to milliseconds, and save one object at a time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

BATCH = 2000


@contextmanager
def opened(alias: str, database: dict[str, Any]) -> Iterator[BaseDatabaseWrapper]:
    """A second database, for as long as it is needed."""
    connections.settings[alias] = connections.configure_settings({"default": database})["default"]
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def stored_models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def replace_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """All or nothing. Both databases must be fully migrated."""
    models = stored_models()
    tables = [model._meta.db_table for model in models]
    with _read_consistently(source), transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            _copy(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


@contextmanager
def _read_consistently(source: BaseDatabaseWrapper) -> Iterator[None]:
    with transaction.atomic(source.alias), source.cursor() as cursor:
        if source.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # It idles while a slow disk takes each batch, and locks no row meanwhile.
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


def _copy(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    # Not bulk_create, which would stamp a new time on every auto_now field.
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(BATCH)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)
