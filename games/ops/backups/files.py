"""Saves the site to a file, and loads such a file into a database."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from games.ops.backups.rows import opened, replace_rows, stored_models
from games.ops.data_dir import is_served
from games.ops.preparation import apply_migrations, check_connection, migrate, pending_migrations

KEY_TABLE = "backup_secret_key"


@contextmanager
def scratch_file(folder: Path | None = None) -> Iterator[Path]:
    """A file to work in, by default wherever there is most room."""
    with TemporaryDirectory(prefix="backup-", dir=folder or _roomiest_folder()) as private:
        yield Path(private) / "backup.sqlite3"


def save(path: Path) -> None:
    """Writes a consistent copy of the site, which may be running. It needs no room but there."""
    if connection.vendor == "sqlite":
        _save_sqlite(path)
    else:
        _save_postgres(path)
    # Restoring without the key would log everyone out, and a guest cannot log in again.
    if not settings.SECRET_KEY_IS_GIVEN:
        with _opened_file(path) as backup, backup.cursor() as cursor:
            key = str(settings.SECRET_KEY)
            cursor.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT %s AS key", [key])


def load(path: Path, target: BaseDatabaseWrapper) -> str | None:
    """Migrates the file in place, and replaces the target's rows. Returns the saved secret key."""
    key = _validate(path)
    with _opened_file(path) as backup:
        loader = MigrationExecutor(backup).loader
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise CommandError("That backup is of a newer version. Upgrade, then restore it.")
        apply_migrations(backup)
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


def _roomiest_folder() -> Path:
    # The system's is often small and held in memory, but DATA_DIR's disk may be full.
    folders = [folder for folder in (settings.DATA_DIR, Path(gettempdir())) if folder.is_dir()]
    return max(folders, key=lambda folder: shutil.disk_usage(folder).free)


def _save_sqlite(path: Path) -> None:
    source = Path(connection.settings_dict["NAME"])
    if not source.exists():
        raise _no_site()
    with connection.wrap_database_errors:
        try:
            _vacuum(source, path, "NORMAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_IOERR_SHMSIZE":
                raise
            # The site is stopped, and there is no room for the file by which connections share
            # the database. One that has it to itself needs none.
            _vacuum(source, path, "EXCLUSIVE")


def _vacuum(source: Path, path: Path, locking_mode: str) -> None:
    with closing(sqlite3.connect(source, timeout=20, uri=True)) as site:
        site.execute(f"PRAGMA locking_mode={locking_mode}")
        if not site.execute("SELECT 1 FROM sqlite_master WHERE name = 'games_game'").fetchall():
            raise _no_site()
        site.execute("VACUUM INTO ?", [_unlocked(path)])


def _save_postgres(path: Path) -> None:
    check_connection(connection)
    if "games_game" not in connection.introspection.table_names():
        raise _no_site()
    if pending_migrations(connection):
        raise CommandError("The database is of an older version. Back it up with that version.")
    with _opened_file(path) as backup:
        apply_migrations(backup)
        replace_rows(connection, backup)


def _no_site() -> CommandError:
    name = connection.settings_dict["NAME"]
    return CommandError(f"There is no site in {name}. Check DATA_DIR and DATABASE_URL.")


def _validate(path: Path) -> str | None:
    """Returns the saved secret key, if there is one."""
    try:
        with closing(sqlite3.connect(_unlocked(path), uri=True)) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            if "games_game" in tables and file.execute("PRAGMA quick_check").fetchone() == ("ok",):
                saved = KEY_TABLE in tables and file.execute(f"SELECT key FROM {KEY_TABLE}")
                return str(saved.fetchone()[0]) if saved else None
    except sqlite3.DatabaseError:
        pass
    raise CommandError("That is not a whole backup made by `backup`. Nothing was changed.")


def _opened_file(path: Path) -> AbstractContextManager[BaseDatabaseWrapper]:
    return opened("backup", {"ENGINE": "django.db.backends.sqlite3", "NAME": _unlocked(path)})


def _unlocked(path: Path) -> str:
    """Nobody else opens a scratch file, and it may be on a network drive that has no locks."""
    return f"{path.resolve().as_uri()}?nolock=1"
