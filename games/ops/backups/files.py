"""Saves the site to a file, and loads such a file into a database."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from games.ops.backups.rows import opened, replace_rows, stored_models
from games.ops.data_dir import is_served, make_folder
from games.ops.preparation import check_connection, migrate, pending_migrations

KEY_TABLE = "backup_secret_key"


@contextmanager
def scratch_file() -> Iterator[Path]:
    # In DATA_DIR, since /tmp is often held in memory.
    make_folder(settings.DATA_DIR)
    with TemporaryDirectory(prefix="backup-", dir=settings.DATA_DIR) as folder:
        yield Path(folder) / "backup.sqlite3"


def save(path: Path) -> None:
    """Writes a consistent copy of the site, which may be running."""
    check_connection(connection)
    if "games_game" not in connection.introspection.table_names():
        name = connection.settings_dict["NAME"]
        raise CommandError(f"There is no site in {name}. Check DATA_DIR and DATABASE_URL.")
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])
    elif pending_migrations(connection):
        raise CommandError("The database is of an older version. Back it up with that version.")
    else:
        with _opened_file(path) as backup:
            migrate(backup)
            replace_rows(connection, backup)
    # Restoring without the key would log everyone out, and a guest cannot log in again.
    if not settings.SECRET_KEY_IS_GIVEN:
        with closing(sqlite3.connect(path, isolation_level=None)) as file:
            file.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT ? AS key", [str(settings.SECRET_KEY)])


def load(path: Path, target: BaseDatabaseWrapper) -> str | None:
    """Migrates the file in place, and replaces the target's rows. Returns the saved secret key."""
    key = _validate(path)
    with _opened_file(path) as backup:
        loader = MigrationExecutor(backup).loader
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise CommandError("That backup is of a newer version. Upgrade, then restore it.")
        migrate(backup)
        migrate(target)
        replace_rows(backup, target)
    return key


def has_accounts(target: BaseDatabaseWrapper) -> bool:
    """Raises CommandError if the database belongs to another program."""
    check_connection(target)
    tables = set(target.introspection.table_names())
    ours = {"django_migrations", *(model._meta.db_table for model in stored_models())}
    users = get_user_model()
    if users._meta.db_table in tables:
        return users.objects.using(target.alias).exists()
    if foreign := sorted(tables - ours):
        raise CommandError(f"That database has another program's tables, such as {foreign[0]}.")
    return False


def require_stopped_site() -> None:
    if is_served(settings.DATA_DIR):
        raise CommandError("The site is running. Stop it first, so that no move is lost.")


def _validate(path: Path) -> str | None:
    """Returns the saved secret key, if there is one."""
    try:
        with closing(sqlite3.connect(path)) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            if "games_game" in tables and file.execute("PRAGMA quick_check").fetchone() == ("ok",):
                saved = KEY_TABLE in tables and file.execute(f"SELECT key FROM {KEY_TABLE}")
                return str(saved.fetchone()[0]) if saved else None
    except sqlite3.DatabaseError:
        pass
    raise CommandError("That is not a whole backup made by `backup`. Nothing was changed.")


def _opened_file(path: Path) -> AbstractContextManager[BaseDatabaseWrapper]:
    return opened("backup", {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)})
