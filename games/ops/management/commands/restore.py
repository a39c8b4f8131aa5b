import errno
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from games.ops.backups.files import has_accounts, load, require_stopped_site, scratch_file
from games.ops.data_dir import keep_secret_key


class Command(BaseCommand):
    help = "Loads a backup, of this version or an older one, into either database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file made by `backup`, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="discard what the site holds")

    def handle(self, *, file: str, replace: bool, **options: Any) -> None:
        require_stopped_site()
        try:
            self.restore(file, replace=replace)
        except DatabaseError as error:
            if connection.vendor != "sqlite":
                raise
            advice = "Restore into a new DATA_DIR."
            raise CommandError(f"Cannot use the database: {error}. {advice}") from error
        self.stdout.write("Restored the site.")

    def restore(self, file: str, *, replace: bool) -> None:
        if has_accounts(connection) and not replace:
            raise CommandError("This site has accounts already. To discard them, add --replace.")
        if (log := Path(f"{file}-wal")).exists() and log.stat().st_size:
            raise CommandError(f"{file} is a database in use. Save that site with `backup`.")
        with scratch_file() as copy:
            try:
                source = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
                with source, copy.open("wb") as destination:
                    shutil.copyfileobj(source, destination)
            except OSError as error:
                no_room = error.errno in (errno.ENOSPC, errno.EDQUOT)
                failed = f"write to {copy.parents[1]}" if no_room else f"read {file}"
                raise CommandError(f"Cannot {failed}: {error.strerror}.") from error
            if key := load(copy, connection):
                keep_secret_key(settings.DATA_DIR, key)
