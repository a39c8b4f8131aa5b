"""The commands of docker-compose.yml, run as plain processes from the installed wheel.

Only addresses and the volume's path are changed, to free ports of loopback and a new folder.
"""

import json
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from tests.harness.installation import installed_programs
from tests.harness.processes import ROOT, Process, clean_environment, free_port, scratch_folder
from tests.harness.services import Postgres, Redis, postgres_program

READY = {"web": "Liar's Dice is at", "worker": "[queues]", "bots": "[queues]", "beat": "starting"}


@cache
def compose_program():
    cached = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    from_ci = cached / "liars-dice/compose/bin/docker-compose"
    for command in (["docker", "compose"], ["docker-compose"], [str(from_ci)]):
        if shutil.which(command[0]):
            answer = subprocess.run([*command, "config", "--help"], capture_output=True, text=True)
            if answer.returncode == 0 and "--format" in answer.stdout:
                return command
    return None


def read_services(**variables):
    return read_file(**variables)["services"]


def read_file(**variables):
    """As Compose understands the file, given these variables in place of a .env."""
    command = [*compose_program(), "--env-file", os.devnull, "config", "--format", "json"]
    env = {name: os.environ[name] for name in ("HOME", "PATH")} | variables
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout.replace("$$", "$"))


class ComposeSite:
    @staticmethod
    def installed():
        return compose_program() and Postgres.installed() and Redis.installed()

    def __init__(self, **variables):
        self.services = read_services(**variables)
        self.folder = scratch_folder()
        database = self.services["postgres"]
        user = database["environment"]["POSTGRES_USER"]
        self.postgres = Postgres(*database["command"][1:], user=user)
        self.redis = Redis(*self.services["redis"]["command"][1:])
        self.ports = {"5432": self.postgres.port, "6379": self.redis.port, "8000": free_port()}
        self.url = f"http://127.0.0.1:{self.ports['8000']}"
        self.apps = [
            Process(name, self.localized(self.services[name]["command"]), ready, **self.at(name))
            for name, ready in READY.items()
        ]
        self.processes = [self.postgres, self.redis, *self.apps]

    def __enter__(self):
        self.postgres.start().create_database(self.postgres.user)  # As the image does.
        self.redis.start()
        self.run("migrate", *self.services["migrate"]["command"])
        for process in self.apps:
            process.launch()
        for process in self.apps:
            process.wait_until_ready()
        return self

    def __exit__(self, exception_type, *exception):
        for process in reversed(self.processes):
            process.stop()
        if exception_type:
            print(self.log)

    @property
    def log(self):
        return "".join(f"--- {process.name}\n{process.log}" for process in self.processes)

    def localized(self, texts):
        ports = rf"\b({'|'.join(self.ports)})\b"
        hosts = r"0\.0\.0\.0|(?<=[@/])(postgres|redis|web)(?=:\d)"
        return [
            re.sub(ports, lambda port: str(self.ports[port[0]]), re.sub(hosts, "127.0.0.1", text))
            for text in texts
        ]

    def at(self, service):
        """Where, and with which variables, a service's commands run."""
        given = self.services[service].get("environment", {})
        variables = dict(zip(given, self.localized(given.values()), strict=True))
        path = [installed_programs(), Path(postgres_program("initdb")).parent, os.environ["PATH"]]
        image = {"PATH": ":".join(map(str, path)), "DATA_DIR": self.folder, "PYTHONUNBUFFERED": 1}
        return {"cwd": self.folder, "env": clean_environment(**image | variables)}

    def run(self, service, *command):
        """As `docker compose exec`. Returns what it printed."""
        done = subprocess.run(
            self.localized(command), capture_output=True, text=True, **self.at(service)
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def check_health(self, service):
        kind, *command = self.services[service]["healthcheck"]["test"]
        self.run(service, *(["sh", "-c"] if kind == "CMD-SHELL" else []), *command)
