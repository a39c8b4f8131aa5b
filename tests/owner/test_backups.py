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
        from games.owner.models import Day
        assert Permission.objects.filter(codename="change_sitesettings").exists()
        SiteSettings.objects.create(pk=1, name="Kroen", privacy="Åse driver den.")
        Day.objects.create(date="2026-03-09", games=2, players=3)
        Wait.objects.create(ended_at="2026-03-09 12:00Z", seconds=1.5, got_bots=True)
        from games.tournaments.actions import entering, organising, weekly
        from games.tournaments.models import Tournament, Weekly
        Weekly.objects.create(name="Fredag", ruleset_id=1, weekday=4, time="19:30")
        weekly.open_all_due()
        for name in ("Bo", "Liv"):
            entering.join(Tournament.objects.get(), User.objects.create_guest(name))
        organising.start(Tournament.objects.get(), User(is_staff=True))
    """)
    site.stop()
    url = postgres.create_database(f"site_{uuid.uuid4().hex}")
    site.manage("move_to_postgres", url)  # It makes a backup, and restores that.
    with psycopg.connect(url) as moved:
        rows = moved.execute(
            "SELECT name, privacy, players, seconds FROM owner_sitesettings, owner_day, owner_wait"
        )
        assert rows.fetchall() == [("Kroen", "Åse driver den.", 3, 1.5)]
        rows = moved.execute(
            "SELECT w.name, w.time::text, h.status, p.seat FROM tournaments_weekly w"
            " JOIN tournaments_tournament t ON t.weekly_id = w.id"
            " JOIN tournaments_heat h ON h.tournament_id = t.id"
            " JOIN tournaments_placing p ON p.heat_id = h.game_id"
            " JOIN tournaments_entrant e ON e.id = p.entrant_id ORDER BY p.seat"
        )
        assert rows.fetchall() == [("Fredag", "19:30:00", "playing", seat) for seat in (0, 1)]
