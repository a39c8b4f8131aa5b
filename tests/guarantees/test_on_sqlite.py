"""The ORM tests run on Postgres. SQLite has other locks and smaller numbers, so some run again."""

import subprocess
import sys

import pytest

from tests.harness.processes import ROOT

FILES = ["tests/actions/test_account_races.py", "tests/guarantees/test_bad_input.py"]
CHOSEN = "join or change or forgotten or 64_bits"


@pytest.mark.slow
def test_races_and_large_numbers_are_safe_on_sqlite(monkeypatch):
    monkeypatch.setenv("TEST_DATABASE", "sqlite")
    command = [sys.executable, "-m", "pytest", *FILES, "-q", "-k", CHOSEN]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
