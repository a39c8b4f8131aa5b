"""The site behind PgBouncer in transaction mode."""

import subprocess
import uuid

import pytest
from django.db import connection

from games.ops.preparation import MIGRATION_LOCK, migration_lock, unpooled_session
from games.selectors.sql import prepared_cursor
from tests.harness.players import Player
from tests.harness.services import PgBouncer
from tests.harness.sites import MANAGE, Site

pytestmark = pytest.mark.skipif(not PgBouncer.program, reason="PgBouncer is not installed")

LOCKS = f"SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = {MIGRATION_LOCK}"


def test_two_processes_migrate_at_once_and_a_game_is_played_and_backed_up(postgres, tmp_path):
    name = f"bounced_{uuid.uuid4().hex}"
    postgres.create_database(name)
    postgres.execute(f"ALTER DATABASE {name} SET timezone = 'Asia/Tokyo'")
    with PgBouncer(postgres, default_pool_size=2) as bouncer:
        site = Site(DATABASE_URL=bouncer.url_of(name), BOT_SECONDS=0, REVEAL_SECONDS=0)
        site.web.launch()
        token = site.manage("token", "anne").stdout
        try:
            site.web.wait_until_ready()
            anne = Player(site.url, token)
            assert anne.finish(anne.start("bosun", dice=2))["status"] == "finished"
            # As the choices of an admin's form are read.
            assert site.shell("print(*User.objects.iterator())") == "anne"
            assert subprocess.check_output([*MANAGE, "backup", "-"], env=site.env)
        finally:
            site.stop()
        assert "database failed" not in site.log
        site.assert_no_traceback()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="The tests are running on SQLite")
class TestOnPostgres:
    def test_the_migration_lock_is_held_however_long_it_takes_and_not_after(self, postgres, db):
        impatient = "SET idle_in_transaction_session_timeout = 100"
        bouncer = PgBouncer(postgres, server_reset_query_always=0, default_pool_size=1)
        with bouncer:
            bounced = connection.copy()
            bounced.settings_dict["PORT"] = bouncer.port
            with unpooled_session(bounced) as session:
                session.execute(impatient)  # PgBouncer's one session keeps it.
            with migration_lock(bounced):
                postgres.execute("SELECT pg_sleep(0.5)")
                assert len(postgres.execute(LOCKS)) == 1
            assert postgres.execute(LOCKS) == []

    def test_a_direct_connection_still_prepares_a_moves_statements(self, db):
        with prepared_cursor() as cursor:
            cursor.execute("SELECT 'prepared' WHERE %s", [True])
            cursor.execute("SELECT statement FROM pg_prepared_statements")
            assert ("SELECT 'prepared' WHERE $1",) in cursor.fetchall()
