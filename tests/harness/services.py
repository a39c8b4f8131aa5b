"""A throwaway Postgres, PgBouncer and Redis, each on a free port of the loopback address."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import psycopg

from tests.harness.processes import Process, free_port, scratch_folder


def postgres_program(name):
    # Debian keeps the server's programs off the PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(debian[-1]) if debian else shutil.which(name)


def unprivileged(folder):
    """Options for a process that works in `folder` and refuses to run as root."""
    if os.geteuid() != 0:
        return {"cwd": folder}
    shutil.chown(folder, "nobody")
    return {"cwd": folder, "user": "nobody"}


class Postgres(Process):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    @staticmethod
    def installed():
        return postgres_program("initdb") is not None

    def __init__(self, *arguments, user="postgres", **settings):
        self.port = free_port()
        self.user = user
        self.url = self.url_of("postgres")
        folder = scratch_folder()
        options = unprivileged(folder)
        initdb = [postgres_program("initdb"), "--no-sync", "--auth=trust", f"--username={user}"]
        initdb += ["--encoding=UTF8", "--locale=C.UTF-8", folder]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        settings |= {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        command = [postgres_program("postgres"), "-D", folder, "-p", self.port, *arguments]
        command += [f"--{name}={value}" for name, value in settings.items()]
        super().__init__("postgres", command, "ready to accept connections", **options)

    def url_of(self, database):
        return f"postgres://{self.user}@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    def create_database(self, name, options=""):
        self.execute(f'CREATE DATABASE "{name}" {options}')
        return self.url_of(name)


class PgBouncer(Process):
    """In transaction mode, and wiping each session after every transaction.

    So whatever relies on its session fails every time, and not only when clients swap sessions.
    """

    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")

    def __init__(self, postgres, **settings):
        self.port, self.user = free_port(), postgres.user
        folder = scratch_folder()
        defaults = {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "any",
            "pool_mode": "transaction",
            "max_client_conn": 200,
            "server_reset_query_always": 1,
        }
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port} user={self.user}"]
        lines += ["[pgbouncer]", *(f"{k} = {v}" for k, v in (defaults | settings).items())]
        (folder / "pgbouncer.ini").write_text("\n".join(lines))
        command = [self.program, "pgbouncer.ini"]
        super().__init__("pgbouncer", command, "process up", **unprivileged(folder))

    url_of = Postgres.url_of


class Redis(Process):
    @staticmethod
    def installed():
        return shutil.which("redis-server") is not None

    def __init__(self, *arguments):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        command += arguments
        super().__init__("redis", command, "Ready to accept connections", cwd=scratch_folder())
