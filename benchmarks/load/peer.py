"""boardgame.io, played through its own socket.io messages."""

import json
import shutil
import subprocess
import sys

import httpx

from benchmarks.load.scripts import OVER, SEATS
from benchmarks.load.tables import PATIENCE, Sight, Table, open_socket
from tests.harness.processes import ROOT, Process, clean_environment, free_port, scratch_folder
from tests.harness.services import Postgres

FOLDER = ROOT / "benchmarks" / "peer"
GAME = "liars-dice"
EVENT = f"42/{GAME},"  # socket.io's prefix for an event in a namespace.


def install():
    if not (shutil.which("node") and shutil.which("npm")):
        raise SystemExit("This benchmark runs boardgame.io, so it needs Node and npm.")
    if (FOLDER / "node_modules" / ".package-lock.json").exists():
        return
    if subprocess.run(["npm", "ci"], cwd=FOLDER, stdout=sys.stderr).returncode:
        raise SystemExit("npm could not install boardgame.io, for the reason above.")


class Peer:
    def __init__(self, scripts, *, in_memory=False):
        self.port = free_port()
        rolls = scratch_folder() / "rolls.json"
        rolls.write_text(json.dumps({script.number: script.rolls for script in scripts}))
        databases = [] if in_memory else [Postgres()]
        command = ["node", "server.js", self.port, rolls, *(each.url for each in databases)]
        env = clean_environment(NODE_ENV="production")
        self.web = Process("peer", command, "The peer is listening", cwd=FOLDER, env=env)
        self.webs = [self.web]
        self.processes = [*databases, self.web]

    def __enter__(self):
        for process in self.processes:
            process.start()
        return self

    def __exit__(self, *exception):
        for process in reversed(self.processes):
            process.stop()

    def deal(self, scripts):
        url = f"http://127.0.0.1:{self.port}/games/{GAME}"
        with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as lobby:
            return [self._deal(lobby, script) for script in scripts]

    def check_saved(self, tables):
        """It does not promise that what players saw was saved."""

    def _deal(self, lobby, script):
        def post(path, **body):
            return lobby.post(path, json=body).raise_for_status().json()

        match = post("/create", numPlayers=SEATS, setupData={"script": script.number})["matchID"]
        joined = [post(f"/{match}/join", playerName=f"player{seat}") for seat in range(SEATS)]
        return Table(script, [Client(self.port, match, player) for player in joined])


class Client:
    def __init__(self, port, match, player):
        self.url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.match = match
        self.player = {"playerID": player["playerID"], "credentials": player["playerCredentials"]}

    async def connect(self):
        self.socket = await open_socket(self.url)
        await self.socket.recv()
        await self.socket.send(f"40/{GAME},")
        await self.socket.recv()
        await self._emit("sync", self.match, *self.player.values(), SEATS)
        return self.socket

    async def send(self, move, version):
        args = [move[key] for key in ("quantity", "face") if key in move]
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": move["type"], "args": args} | self.player,
        }
        await self._emit("update", action, version, self.match, self.player["playerID"])

    async def read(self, frame):
        if frame == "2":  # A ping.
            await self.socket.send("3")
            return None
        match json.loads(frame.removeprefix(EVENT)):
            case ["sync", _, {"state": state}] | ["update", _, state, *_]:
                position = state["G"]["round"], len(state["G"]["bids"])
                return Sight(OVER if "gameover" in state["ctx"] else position, state["_stateID"])
        return None

    async def _emit(self, *event):
        await self.socket.send(EVENT + json.dumps(event))
