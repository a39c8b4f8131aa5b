"""A real disk, though a small one in memory, that fills up."""

import shutil
import sqlite3
import subprocess
import uuid
from contextlib import closing

import httpx
import pytest

from tests.clients import Caller, start
from tests.harness.processes import scratch_folder, wait_until
from tests.harness.services import unprivileged
from tests.harness.sites import MANAGE, Site, prepared_data_dir

DISK_BYTES = 32 << 20


@pytest.fixture
def disk():
    folder = scratch_folder()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={DISK_BYTES},mode=700", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Mounting a small disk needs root on Linux")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    filler = disk / "filler"
    with filler.open("wb", buffering=0) as file:
        file.write(bytes(DISK_BYTES))  # As much as fits.
    assert shutil.disk_usage(disk).free == 0
    return filler


def wait_for_writes(site, state):
    """Gives the answer of /healthz."""

    def ask():
        answer = httpx.get(f"{site.url}/healthz", timeout=30)
        return (answer.json()["database"], answer.json()["writes"]) == ("ok", state) and answer

    return wait_until(ask, f"writes to be {state}")


def names_in(backup):
    with closing(sqlite3.connect(backup)) as file:
        return [name for (name,) in file.execute("SELECT username FROM accounts_user")]


def test_an_embedded_site_says_so_and_can_be_backed_up_running_or_stopped(disk, tmp_path):
    with Site(DATA_DIR=shutil.copytree(prepared_data_dir(), disk / "data")) as site:
        site.cookies("anne")
        filler = fill(disk)
        assert wait_for_writes(site, "down").status_code == 503
        assert httpx.get(f"{site.url}/healthz/web").status_code == 200
        site.manage("backup", tmp_path / "running")
        refusal = site.manage("backup", disk / "here", check=False).stderr
        assert "Give a file on a disk with more room" in refusal
        assert sorted(disk.iterdir()) == [site.data_dir, filler]
        filler.unlink()
        wait_for_writes(site, "ok")

    with closing(sqlite3.connect(site.data_dir / "db.sqlite3")) as last_to_close:
        last_to_close.execute("PRAGMA wal_checkpoint")  # It removes the files beside the database.
    fill(disk)
    piped = subprocess.check_output([*MANAGE, "backup", "-"], env=site.env)
    (tmp_path / "stopped").write_bytes(piped)
    assert names_in(tmp_path / "running") == names_in(tmp_path / "stopped") == ["anne"]


def test_serve_names_a_full_disk(disk):
    data = shutil.copytree(prepared_data_dir(), disk / "data")
    shutil.rmtree(data / "static")
    site = Site(DATA_DIR=data)
    with closing(sqlite3.connect(data / "db.sqlite3")) as reader:
        reader.execute("SELECT * FROM games_game")  # So that the database needs no new file.
        fill(disk)
        refusal = site.manage("serve", "--port=0", check=False).stderr
    assert refusal == f"Cannot write to {data}: No space left on device.\n"


@pytest.fixture
def database_on_disk(postgres, disk):
    """Postgres's log stays on another disk, as when it has set aside enough to carry on."""
    name, folder = f"full_{uuid.uuid4().hex}", disk / "postgres"
    folder.mkdir()
    for each in (disk, folder):
        unprivileged(each)
    postgres.execute(f"CREATE TABLESPACE {name} LOCATION '{folder}'")
    yield postgres.create_database(name, f"TABLESPACE {name}")
    postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
    postgres.execute(f"DROP TABLESPACE {name}")


def test_a_site_on_postgres_says_so_takes_no_turn_and_can_be_backed_up(
    disk, database_on_disk, tmp_path
):
    data = shutil.copytree(prepared_data_dir(), disk / "data")
    with Site(DATA_DIR=data, DATABASE_URL=database_on_disk) as site:
        start(Caller(site, "anne"), Caller(site, "jack"), ruleset="snyd", turn_seconds=300)
        assert site.shell("print(Move.objects.count())") == "0"  # So the first needs a new page.
        fill(disk)
        assert wait_for_writes(site, "down").status_code == 503

        def with_now(code):
            return site.shell(f"from django.utils.timezone import now; {code}")

        def timeout_has_failed():
            """A busy machine can look like an outage, which would start the clock again."""
            with_now("Game.objects.filter(deadline__gt=now()).update(deadline=now())")
            return "The database failed in game" in site.log

        wait_until(timeout_has_failed, "the timeout to fail")
        wait_until(lambda: with_now("print(Game.objects.get().deadline > now())") == "True")
        assert site.shell("print(Move.objects.count())") == "0"

        site.manage("backup", tmp_path / "backup")
        assert len(names_in(tmp_path / "backup")) == 2
