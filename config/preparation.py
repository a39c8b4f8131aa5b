"""What must be done before the site can serve. Each step is quick when there is nothing to do."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config.data_dir import locked
from config.storage import UsedStaticFiles

MIGRATION_LOCK = int.from_bytes(b"dice")


def migrate() -> None:
    """Bring the database up to date. Several processes may try at once."""
    with connection.wrap_database_errors, migration_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with locked(settings.DATA_DIR):
            yield
        return
    # Outside the pool, which would report a wrong password only as a timeout.
    with connection.Database.connect(**connection.get_connection_params()) as session:  # type: ignore[attr-defined]
        session.autocommit = True
        session.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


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
