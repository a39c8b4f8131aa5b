"""Transactions queue for SQLite's write lock, and each passes it on however it ends."""

import sqlite3
from contextlib import closing, suppress

import pytest
from django.db import OperationalError, connections, transaction
from django.db.utils import ConnectionHandler

from config.settings.database import sqlite


@pytest.fixture
def path(tmp_path, django_db_blocker):
    """Of a database with two connections, named "one" and "two", that wait for nothing."""
    settings = sqlite(str(tmp_path / "db.sqlite3"))
    settings["OPTIONS"]["timeout"] = 0
    with django_db_blocker.unblock():
        for alias in ("one", "two"):
            connections[alias] = ConnectionHandler({"default": settings})["default"]
            connections[alias].ensure_connection()
        yield settings["NAME"]
    del connections["one"], connections["two"]


def write(alias):
    with transaction.atomic(alias):
        connections[alias].cursor().execute("PRAGMA user_version = 1")


def test_a_second_transaction_waits_here_and_not_in_sqlite(path):
    with transaction.atomic("one"), pytest.raises(OperationalError, match="locked") as refusal:
        write("two")
    assert refusal.value.__cause__ is None
    write("two")


@pytest.mark.parametrize(
    "ending",
    [
        lambda: transaction.on_commit(lambda: write("two"), "one"),
        lambda: int("nonsense"),
        lambda: connections["one"].close(),
    ],
    ids=["commit", "rollback", "close"],
)
def test_the_turn_is_passed_on(path, ending):
    with suppress(ValueError), transaction.atomic("one"):
        ending()
    write("two")


def test_a_transaction_that_another_process_kept_out_passes_the_turn_on(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            write("one")
    write("two")
