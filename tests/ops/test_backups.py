import json
import shutil
import sqlite3
import subprocess
import uuid
from contextlib import closing
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from tests.harness.players import Player
from tests.harness.sites import MANAGE, Site

AT_ONCE = {"BOT_SECONDS": 0, "REVEAL_SECONDS": 0}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """An embedded site, now stopped, with a finished game and a running one, and its backup."""
    with Site(**AT_ONCE) as site:
        cookies = site.cookies("Åse")
        token = site.shell(
            "from accounts.actions import create_token_for_name\n"
            "print(create_token_for_name('anne'))"
        )
        anne = Player(site.url, token)
        finished = anne.finish(anne.start("bosun", dice=1))["id"]
        record = anne.get(f"/games/{finished}/record")
        running = anne.start("bosun", dice=2)
    backup = tmp_path_factory.mktemp("backups") / "site.backup"
    site.manage("backup", backup)
    rows = rows_of(site)
    return SimpleNamespace(**locals())


@pytest.fixture
def empty_postgres(postgres):
    return lambda: postgres.create_database(f"site_{uuid.uuid4().hex}")


def rows_of(site):
    return sorted(
        json.loads(site.manage("dumpdata", "--all").stdout),
        key=lambda row: (row["model"], row["pk"]),
    )


def refusal(site, *command):
    done = site.manage(*command, check=False)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def assert_life_goes_on(site, old):
    anne = Player(site.url, old.token)
    assert anne.get(f"/games/{old.finished}/record") == old.record
    assert anne.finish(old.running)["status"] == "finished"
    assert anne.start("bosun")["game"]  # New rows, whose ids must not be taken.
    assert "Åse" in httpx.get(site.url, cookies=old.cookies).text
    site.assert_no_traceback()


def test_an_embedded_site_is_restored_whole_with_everyone_logged_in(old, tmp_path):
    new = Site(DATA_DIR=tmp_path / "new", **AT_ONCE)
    new.manage("restore", old.backup)
    assert rows_of(new) == old.rows
    assert old.backup.stat().st_mode & 0o077 == 0
    with new:
        assert_life_goes_on(new, old)
        assert "The site is running" in refusal(new, "restore", old.backup, "--replace")
        new.manage("backup", tmp_path / "while-running")
    assert "add --replace" in refusal(new, "restore", old.backup)
    new.manage("restore", old.backup, "--replace")
    assert rows_of(new) == old.rows


def test_a_site_moves_to_postgres_and_is_backed_up_and_restored_there(
    old, empty_postgres, tmp_path
):
    url = empty_postgres()
    old.site.manage("move_to_postgres", url)
    assert "has accounts already" in refusal(old.site, "move_to_postgres", url)
    moved = Site(DATA_DIR=old.site.data_dir, DATABASE_URL=url)
    assert rows_of(moved) == old.rows

    new = Site(DATA_DIR=tmp_path, DATABASE_URL=empty_postgres(), **AT_ONCE)
    piped = subprocess.check_output([*MANAGE, "backup", "-"], env=moved.env)
    subprocess.run([*MANAGE, "restore", "-"], env=new.env, input=piped, check=True)
    assert rows_of(new) == old.rows
    with new:
        assert_life_goes_on(new, old)


def test_another_programs_database_is_left_alone(old, empty_postgres):
    url = empty_postgres()
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE TABLE recipes ()")
        assert "such as recipes" in refusal(old.site, "move_to_postgres", url)
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("recipes",)]


def test_a_backup_that_is_cut_short_or_too_new_replaces_nothing(old, tmp_path):
    (tmp_path / "short").write_bytes(old.backup.read_bytes()[:-5000])
    assert "not a whole backup" in refusal(old.site, "restore", tmp_path / "short", "--replace")
    newer = shutil.copy(old.backup, tmp_path / "newer")
    with closing(sqlite3.connect(newer, isolation_level=None)) as file:
        file.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999', '2100-01-01')")
    assert "newer version" in refusal(old.site, "restore", newer, "--replace")
    assert rows_of(old.site) == old.rows


def test_restoring_over_a_damaged_database_says_what_to_do(old, tmp_path):
    (tmp_path / "db.sqlite3").write_text("a shopping list " * 100)
    assert "a new DATA_DIR" in refusal(Site(DATA_DIR=tmp_path), "restore", old.backup, "--replace")


def test_backup_overwrites_no_file_and_saves_no_empty_site(old, tmp_path):
    assert "exists already" in refusal(old.site, "backup", old.backup)
    assert "There is no site" in refusal(Site(DATA_DIR=tmp_path), "backup", tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
