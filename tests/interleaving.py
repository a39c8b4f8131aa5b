"""Runs two calls on real threads and connections, with one stopped at a chosen point."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

from django.db import connection, connections

from games.ops.databases.sqlite.base import turn_by_file


class Stop:
    """Halts a thread at its nth chance: as a transaction begins or ends, or before some SQL."""

    def __init__(self, nth, before):
        self.chances_left, self.before = nth, before
        self.reached, self.resume = Event(), Event()
        self.halted = self.in_transaction = False

    def run(self, call):
        own = connections["default"]
        commit = own.commit

        def halt_then_commit():
            self.chance()
            self.in_transaction = False
            commit()

        own.commit = halt_then_commit
        try:
            with own.execute_wrapper(self.statement):
                return call()
        finally:
            own.close()
            self.reached.set()

    def statement(self, execute, sql, *args):
        begins = not self.in_transaction and (connection.in_atomic_block or writes(sql))
        if begins or (self.before and re.search(self.before, sql)):
            self.chance()
        self.in_transaction = connection.in_atomic_block or sql.startswith("BEGIN")
        return execute(sql, *args)

    def chance(self):
        self.chances_left -= 1
        if self.chances_left == 0:
            self.halted = True
            self.reached.set()
            self.resume.wait()


class Rival:
    """Runs while the other thread is halted, to its end or until it must wait for a lock."""

    wrote = False

    def run(self, call):
        try:
            with connection.execute_wrapper(self.statement):
                return call()
        finally:
            connection.close()

    def statement(self, execute, sql, *args):
        self.wrote |= writes(sql)
        return execute(sql, *args)

    def waits_for(self, stop):
        if connection.vendor == "sqlite":
            return self.wrote and stop.in_transaction
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return bool(cursor.fetchone())


def writes(sql):
    return not sql.lstrip().startswith("SELECT")


def interleavings(prepare, before=None):
    """For each point in the first of two calls, runs the second there, and gives both results.

    `prepare` sets the scene afresh and returns the two calls. The points are the edges of each
    transaction, and any statement that matches the pattern `before`.
    """
    for nth in count(1):
        first, second = prepare()
        stop, rival = Stop(nth, before), Rival()
        with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(1) as other:
            halted = one.submit(stop.run, first)
            stop.reached.wait()
            if not stop.halted:
                halted.result()
                assert nth > 1, "The first call wrote nothing."
                return
            turn_by_file.clear()  # The second is as if in another process, and meets SQLite's lock.
            try:
                running = other.submit(rival.run, second)
                while not (running.done() or rival.waits_for(stop)):
                    with suppress(TimeoutError):
                        running.exception(timeout=0.005)
            finally:
                stop.resume.set()
        yield halted.result(), running.result()
