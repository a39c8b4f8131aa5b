"""A throwaway Postgres and Redis, each on a free port of the loopback address."""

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
        options = {"cwd": folder}
        if os.geteuid() == 0:  # Postgres refuses to run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        initdb = [postgres_program("initdb"), "--no-sync", "--auth=trust", f"--username={user}"]
        initdb += ["--encoding=UTF8", "--locale=C.UTF-8", folder]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        settings |= {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        command = [postgres_program("postgres"), "-D", folder, "-p", self.port, *arguments]
        command += [f"--{name}={value}" for name, value in settings.items()]
        super().__init__("postgres", command, "ready to accept connections", **options)

    def url_of(self, database):
        return f"postgres://{self.user}@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url_of(name)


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
