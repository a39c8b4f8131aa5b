"""Keeps what today's code stores and serves, for every later version to be tested against.

Run `python -m tests.upgrades.freeze NAME` for each release. A folder that it has written is never
edited.
"""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.clients import submit
from tests.harness.services import Postgres, postgres_program
from tests.harness.sites import PASSWORD, Site
from tests.upgrades.pages import record_page

REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "config.settings", "SECRET_KEY": "only for these tests"}
FILL = "from tests.upgrades.evening import fill; print(fill())"


def freeze(folder):
    (folder / "sqlite").mkdir(parents=True)
    with Site(**REAL_SETTINGS) as site:
        facts = fill(site)
        path = f"/lobbies/{facts['lobby']}/"
        record_page(site, facts["cookies"], path, folder / "sqlite/page.json.gz")
    keep(folder / "sqlite", facts, dump_sqlite(site.data_dir / "db.sqlite3"))

    (folder / "postgres").mkdir()
    with Postgres() as postgres:
        with Site(DATABASE_URL=postgres.url, **REAL_SETTINGS) as site:
            facts = fill(site)
        keep(folder / "postgres", facts, dump_postgres(postgres.url))


def fill(site):
    """Also logs in the player whose turn it is in the running game."""
    facts = json.loads(site.shell(FILL))
    name = facts["running"]["seats"][facts["running"]["turn"]]["name"]
    login = submit(site.url, {}, "/accounts/login/", username=name, password=PASSWORD)
    return facts | {"name": name, "cookies": dict(login.cookies)}


def keep(folder, facts, dump):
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
