"""What must be done before the site can serve. Each step is quick when there is nothing to do."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from games.ops.data_dir import locked
from games.ops.static_files import UsedStaticFiles

MIGRATION_LOCK = int.from_bytes(b"dice")
TRY_LOCK = "SELECT pg_try_advisory_xact_lock(%s)"


def migrate(database: BaseDatabaseWrapper = connection) -> None:
    """Bring the database up to date. Several processes may try at once."""
    with migration_lock(database):
        apply_migrations(database)


def apply_migrations(database: BaseDatabaseWrapper) -> None:
    if pending_migrations(database):
        quietly = {"interactive": False, "verbosity": 0, "skip_checks": True}
        call_command("migrate", database=database.alias, **quietly)


def pending_migrations(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def check_connection(database: BaseDatabaseWrapper) -> None:
    """Fail at once, and with the reason, if the database cannot be reached."""
    if database.vendor == "postgresql":
        unpooled_session(database).close()


def unpooled_session(database: BaseDatabaseWrapper) -> Any:
    # The pool would report a wrong password only as a timeout.
    with database.wrap_database_errors:
        driver = database.Database  # type: ignore[attr-defined]
        return driver.connect(**database.get_connection_params(), autocommit=True)


@contextmanager
def migration_lock(database: BaseDatabaseWrapper) -> Iterator[None]:
    if database.vendor == "sqlite":
        with locked(settings.DATA_DIR):
            yield
        return
    # The lock belongs to a transaction, since PgBouncer keeps a session after its client has gone.
    # Waiting for it inside one could take the connections that the migrations need.
    with unpooled_session(database) as session:
        while True:
            with session.transaction():
                session.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                if session.execute(TRY_LOCK, [MIGRATION_LOCK]).fetchone()[0]:
                    yield
                    return
            time.sleep(0.2)


def collect_static() -> None:
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    digest = digest_static_sources()
    with locked(settings.DATA_DIR):
        if not stamp.exists() or stamp.read_text() != digest:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(digest)


def digest_static_sources() -> str:
    unused = UsedStaticFiles.ignore_patterns
    sources = {
        (name, Path(storage.path(name)).read_bytes())
        for finder in finders.get_finders()
        for name, storage in finder.list(unused)
    }
    digest = hashlib.sha256()
    for name, content in sorted(sources):
        digest.update(name.encode() + content)
    return digest.hexdigest()
