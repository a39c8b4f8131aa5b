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


def test_serve_says_when_it_cannot_write_to_data_dir(unwritable):
    done = run(*MANAGE, "serve", DATA_DIR=unwritable)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Cannot write to {unwritable}")


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("BOT_SECONDS", "soon", "BOT_SECONDS must be a number, not 'soon'."),
        ("REDIS_URL", "localhost", "REDIS_URL looks like redis://"),
        ("DATABASE_URL", "mysql://localhost/dice", "looks like postgres://"),
    ],
)
def test_a_mistaken_setting_is_named(tmp_path, name, value, advice):
    done = run(*MANAGE, "check", DATA_DIR=tmp_path, **{name: value})
    assert done.returncode == 1
    assert advice in done.stderr
    assert "Traceback" not in done.stderr


def test_a_worker_without_redis_refuses_to_wait_for_nothing(tmp_path):
    done = run(*CELERY, "worker", DATA_DIR=tmp_path)
    assert done.returncode == 1
    assert "needs REDIS_URL" in done.stderr


def test_the_deployment_check_is_clean_for_an_https_site(tmp_path):
    site = {"DATA_DIR": tmp_path, "HTTPS": "on", "ALLOWED_HOSTS": "dice.example"}
    done = run(*MANAGE, "check", "--deploy", "--fail-level=DEBUG", **site)
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr
