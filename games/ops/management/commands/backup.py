import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.ops.backups.files import save, scratch_file


class Command(BaseCommand):
    help = "Saves the whole site, on either database, to one new file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to save it, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        if file != "-" and Path(file).exists():
            raise CommandError(f"{file} exists already. Give the name of a new file.")
        with scratch_file() as backup:
            save(backup)
            if file == "-":
                with backup.open("rb") as content:
                    shutil.copyfileobj(content, sys.stdout.buffer)
                return
            backup.chmod(0o600)
            try:
                shutil.move(backup, file)
            except OSError as error:
                raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Saved the site to {file}.")
