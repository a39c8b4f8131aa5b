import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError

from games.ops.backups.files import save, scratch_file

NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE")


class Command(BaseCommand):
    help = "Saves the whole site, on either database, to one new file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to save it, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        if file != "-" and Path(file).exists():
            raise CommandError(f"{file} exists already. Give the name of a new file.")
        name = "the backup" if file == "-" else file
        try:
            if file == "-":
                self.print_backup()
            else:
                self.write_backup(Path(file))
        except OSError as error:
            raise CommandError(f"Cannot write {name}: {error.strerror}.") from error
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorname", "") not in NO_ROOM:
                raise
            advice = "Give a file on a disk with more room."
            raise CommandError(f"Cannot write {name}: {error}. {advice}") from error

    def print_backup(self) -> None:
        with scratch_file() as backup:
            save(backup)
            with backup.open("rb") as content:
                shutil.copyfileobj(content, sys.stdout.buffer)
            sys.stdout.buffer.flush()

    def write_backup(self, file: Path) -> None:
        # Made beside where it goes, since the site's own disk may be full.
        with scratch_file(file.parent) as backup:
            backup.touch(mode=0o600)
            save(backup)
            backup.rename(file)
        self.stdout.write(f"Saved the site to {file}.")
