"""Players for the relay, who send one another nothing but each move's number."""

import sys
import uuid

from benchmarks.load.scripts import SEATS
from benchmarks.load.tables import Sight, Table, open_socket
from tests.harness.processes import ROOT, Process, clean_environment, free_port


class Floor:
    def __init__(self):
        self.port = free_port()
        command = [sys.executable, "-m", "daphne", "--bind=127.0.0.1", f"--port={self.port}"]
        command.append("benchmarks.load.relay:application")
        self.web = Process("relay", command, "Listening on", cwd=ROOT, env=clean_environment())
        self.webs = [self.web]
        self.processes = [self.web]

    def __enter__(self):
        self.web.start()
        return self

    def __exit__(self, *exception):
        self.web.kill()

    def deal(self, scripts):
        return [self._deal(script) for script in scripts]

    def check_saved(self, tables):
        """It saves nothing."""

    def _deal(self, script):
        url = f"ws://127.0.0.1:{self.port}/{uuid.uuid4().hex}"
        positions = [(1, 0), *(step.position for step in script.steps)]
        return Table(script, [Echo(url, positions) for _ in range(SEATS)])


class Echo:
    def __init__(self, url, positions):
        self.url, self.positions = url, positions

    async def connect(self):
        self.socket = await open_socket(self.url)
        return self.socket

    async def send(self, move, version):
        await self.socket.send(str(version + 1))

    async def read(self, frame):
        return Sight(self.positions[int(frame)], int(frame))
