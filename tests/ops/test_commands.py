import subprocess

import pytest

from tests.harness.processes import ROOT, clean_environment
from tests.harness.sites import CELERY, MANAGE


def run(*command, **variables):
    env = clean_environment(**variables)
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, input="")


@pytest.fixture
def unwritable(tmp_path):
    """Below a file, so that not even root can make it."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"


def test_token_on_a_fresh_data_dir_prints_the_token_alone(tmp_path):
    done = run(*MANAGE, "token", "anne", DATA_DIR=tmp_path / "new")
    assert (done.returncode, done.stderr, len(done.stdout.split())) == (0, "", 1)


def test_changepassword_on_a_fresh_data_dir_says_that_there_is_no_such_user(tmp_path):
    done = run(*MANAGE, "changepassword", "anne", DATA_DIR=tmp_path / "new")
    assert done.stderr == "CommandError: user 'anne' does not exist\n"


def test_verify_needs_no_data_dir(unwritable):
    done = run(*MANAGE, "verify", "tests/engine/rule-cases.jsonl", DATA_DIR=unwritable)
    assert (done.stderr, bool(done.stdout)) == ("", True)


def test_arena_needs_no_data_dir(unwritable):
    done = run(*MANAGE, "arena", "deckhand", "bosun", "--games=2", "--json", DATA_DIR=unwritable)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_a_data_dir_that_cannot_be_written_is_named(unwritable, command):
    done = run(*MANAGE, command, DATA_DIR=unwritable)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Cannot write to {unwritable}")


def test_a_mistaken_setting_gets_one_line(tmp_path):
    done = run(*MANAGE, "serve", DATA_DIR=tmp_path, SIGNUPS="closed")
    assert (done.returncode, done.stderr) == (1, "SIGNUPS must be on or off, not 'closed'.\n")


def test_a_damaged_database_gets_one_line(tmp_path):
    (tmp_path / "db.sqlite3").write_text("a shopping list " * 100)
    done = run(*MANAGE, "serve", DATA_DIR=tmp_path)
    assert done.stderr == "Cannot use the database: file is not a database\n"


def test_a_worker_without_redis_refuses_to_wait_for_nothing(tmp_path):
    done = run(*CELERY, "worker", DATA_DIR=tmp_path)
    assert done.returncode == 1
    assert "needs REDIS_URL" in done.stderr


def test_the_deployment_check_is_clean_for_an_https_site(tmp_path):
    site = {"DATA_DIR": tmp_path, "HTTPS": "on", "ALLOWED_HOSTS": "dice.example"}
    done = run(*MANAGE, "check", "--deploy", "--fail-level=DEBUG", **site)
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr
