"""Stops a tournament part-way through a transaction, so that a kill is sure to land inside it.

A trigger in the site's database does the stopping, so the site's own code is as it ships.
"""

import secrets
import sqlite3
from contextlib import closing

import psycopg

from tests.harness.processes import wait_until

# The write after which each stage is stopped. By then its results, or its games, are written.
STAGES = {
    "scoring": ("UPDATE", "tournaments_tournament", "NEW.on_break AND NOT OLD.on_break"),
    "dealing": ("INSERT", "tournaments_placing", "NEW.round = 2"),
    "starting": ("INSERT", "tournaments_placing", "NEW.round = 1"),  # A web process deals this one.
}


def trigger(stage):
    return "TRIGGER {} AFTER {} ON {} FOR EACH ROW WHEN ({})".format(stage, *STAGES[stage])


class PostgresTrap:
    """The trigger waits for a lock that this holds. With nobody holding it, it does nothing."""

    stops_every_write = False

    def __init__(self, site, stage):
        self.postgres = site.postgres
        self.holder = psycopg.connect(site.postgres.url, autocommit=True)
        self.holder.execute(f"""
            CREATE OR REPLACE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(hashtext(TG_NAME)); RETURN NULL; END';
            CREATE OR REPLACE {trigger(stage)} EXECUTE FUNCTION trap();
            SELECT pg_advisory_lock(hashtext('{stage}'))
        """)

    def caught(self):
        """The id of the transaction that is waiting, if one is."""
        waiting = self.holder.execute("""
            SELECT backend_xid::text FROM pg_stat_activity
            WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))
        """).fetchone()
        self.transaction = waiting and waiting[0]
        return self.transaction

    def release(self):
        self.holder.close()

    def rolled_back(self):
        status = f"SELECT NULLIF(pg_xact_status('{self.transaction}'), 'in progress')"
        return wait_until(lambda: self.postgres.execute(status)[0][0]) == "aborted"


class SqliteTrap:
    """SQLite has only the one lock, so here the trigger counts for ever.

    First it writes more than the page cache holds. That spills into the write-ahead log, where it
    can be seen from outside though it is not committed.
    """

    stops_every_write = True

    def __init__(self, site, stage):
        (self.path,) = site.data_dir.glob("*.sqlite3")
        self.stage, self.mark = stage, secrets.token_hex(4)
        self.execute("CREATE TABLE IF NOT EXISTS spill (text)")
        self.execute(f"""
            CREATE {trigger(stage)} BEGIN
                INSERT INTO spill VALUES (replace(hex(zeroblob(500000)), '00', '{self.mark}'));
                SELECT count(*) FROM (
                    WITH RECURSIVE ever(n) AS (SELECT 1 UNION ALL SELECT n FROM ever)
                    SELECT n FROM ever
                );
            END
        """)

    def caught(self):
        return self.mark.encode() * 2 in self.path.with_name(f"{self.path.name}-wal").read_bytes()

    def release(self):
        """Only once the site is dead."""
        self.execute(f"DROP TRIGGER {self.stage}")

    def rolled_back(self):
        return not self.execute("SELECT 1 FROM spill")

    def execute(self, statement):
        with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as database:
            return database.execute(statement).fetchall()


def set_trap(site, stage):
    return (PostgresTrap if hasattr(site, "postgres") else SqliteTrap)(site, stage)
