"""Keeps what today's code stores, for every later version to be tested against.

Run `python -m tests.upgrades.freeze NAME` when a release changes what is stored. A folder that it
has written is never edited.
"""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.harness.services import Postgres, postgres_program
from tests.harness.sites import Site

REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "config.settings"}
FILL = "from tests.upgrades.evening import fill; print(fill())"


def freeze(folder):
    folder.mkdir()
    site = Site(**REAL_SETTINGS)
    keep(folder / "sqlite", site.shell(FILL), dump_sqlite(site.data_dir / "db.sqlite3"))
    site.stop()
    with Postgres() as postgres:
        site = Site(DATABASE_URL=postgres.url, **REAL_SETTINGS)
        site.manage("migrate")
        keep(folder / "postgres", site.shell(FILL), dump_postgres(postgres.url))
        site.stop()


def keep(folder, filled, dump):
    folder.mkdir()
    facts = json.loads(filled)
    records = "".join(json.dumps(record) + "\n" for record in facts.pop("records"))
    (folder / "records.jsonl").write_text(records)
    (folder / "facts.json").write_text(json.dumps(facts) + "\n")
    (folder / "dump.sql.gz").write_bytes(gzip.compress(dump.encode(), mtime=0))


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        return "\n".join(database.iterdump())


def dump_postgres(url):
    command = [postgres_program("pg_dump"), "--inserts", "--no-owner", "--no-privileges", url]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return "\n".join(line for line in lines if not line.startswith(("\\", "--")))


if __name__ == "__main__":
    freeze(Path(__file__).with_name("releases") / sys.argv[1])
