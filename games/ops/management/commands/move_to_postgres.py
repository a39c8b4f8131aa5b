from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from config.settings.database import POSTGRES_EXAMPLE, postgres
from config.settings.environment import parsed_url
from games.ops.backups.files import has_accounts, load, require_stopped_site, save, scratch_file
from games.ops.backups.rows import opened


class Command(BaseCommand):
    help = "Copies an embedded site's data into an empty Postgres database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", help=f"as in {POSTGRES_EXAMPLE}")

    def handle(self, *, url: str, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Unset DATABASE_URL for this command: it reads the embedded site.")
        database = parsed_url("The address", url.strip(), postgres, POSTGRES_EXAMPLE)
        database["OPTIONS"]["pool"] = False
        require_stopped_site()
        with opened("target", database) as target, scratch_file() as copy:
            if has_accounts(target):
                raise CommandError("That database has accounts already. Give an empty one.")
            save(copy)
            load(copy, target)
        self.stdout.write(
            "Copied the site. Start it with DATABASE_URL set to that address and the same DATA_DIR."
        )
