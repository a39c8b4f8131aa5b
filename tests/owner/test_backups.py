import gzip
import sqlite3
import uuid
from contextlib import closing

import psycopg

from tests.harness.processes import ROOT
from tests.harness.sites import Site

FIRST_RELEASE = ROOT / "tests/upgrades/releases/0.1.0/sqlite/dump.sql.gz"


def test_a_first_release_backup_is_restored_and_the_owners_rows_then_move(tmp_path, postgres):
    with closing(sqlite3.connect(tmp_path / "old.backup")) as backup:
        backup.executescript(gzip.decompress(FIRST_RELEASE.read_bytes()).decode())
    site = Site()
    site.manage("restore", tmp_path / "old.backup")
    site.shell("""
        assert Permission.objects.filter(codename="change_sitesettings").exists()
        SiteSettings.objects.create(pk=1, name="Kroen", privacy="Åse driver den.")
        Day.objects.create(date="2026-03-09", games=2, players=3)
        Wait.objects.create(ended_at="2026-03-09 12:00Z", seconds=1.5, got_bots=True)
    """)
    site.stop()
    url = postgres.create_database(f"site_{uuid.uuid4().hex}")
    site.manage("move_to_postgres", url)  # It makes a backup, and restores that.
    with psycopg.connect(url) as moved:
        rows = moved.execute(
            "SELECT name, privacy, players, seconds FROM owner_sitesettings, owner_day, owner_wait"
        )
        assert rows.fetchall() == [("Kroen", "Åse driver den.", 3, 1.5)]
