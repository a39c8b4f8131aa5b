"""A tournament of programs, which carry on through anything and remember what they were told."""

import gzip
import json
import random
import threading
import time
from collections import Counter
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlsplit

RETRY_SECONDS = 0.3
CALL_SECONDS = 60


class Client:
    """One token and one connection. It is lighter than httpx, since hundreds share a process."""

    def __init__(self, urls, token):
        self.hosts = cycle(urlsplit(url).netloc for url in urls)
        self.headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
        self.failures = Counter()  # By status, or by the name of the error.
        self.connection = HTTPConnection(next(self.hosts), timeout=CALL_SECONDS)

    def call(self, path, body=None):
        """The answer, or None after a pause. A broken connection goes on to the next address."""
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        try:
            self.connection.request(method, f"/api/v1{path}", data, self.headers)
            answer = self.connection.getresponse()
            content = answer.read()
        except (OSError, HTTPException) as error:
            self.connection.close()
            self.connection = HTTPConnection(next(self.hosts), timeout=CALL_SECONDS)
            return self.failed(type(error).__name__)
        if answer.status >= 300:
            return self.failed(answer.status)
        zipped = answer.getheader("Content-Encoding") == "gzip"
        return json.loads(gzip.decompress(content) if zipped else content)

    def failed(self, how):
        self.failures[how] += 1
        time.sleep(RETRY_SECONDS)


class Program(threading.Thread):
    """Between games it asks for the tournament now and then. In one, it waits on long polls."""

    def __init__(self, contest, number, name, token):
        super().__init__(name=name, daemon=True)
        self.contest, self.token, self.rng = contest, token, random.Random(number)
        first = number % len(contest.urls)
        self.client = Client(contest.urls[first:] + contest.urls[:first], token)
        self.seated_at = {}  # When it first had its view of each game.
        self.results = {}  # For each game, everyone's place as it was shown them.
        self.moves = 0

    def run(self):
        while not self.contest.over.is_set():
            if tournament := self.client.call(self.contest.path):
                self.contest.note(tournament)
                if tournament["game"]:
                    self.play(tournament["game"])
            self.pause(self.contest.poll_seconds)
        self.client.connection.close()

    def play(self, game):
        view = None
        while not view or view["status"] == "running":
            if not view:
                if self.contest.abandoned:
                    return
                view = self.client.call(f"/games/{game}")
            elif view["you"]["moves"]:
                self.pause(self.contest.think_seconds)
                move = choose(view) | {"version": view["version"]}
                view = self.client.call(f"/games/{game}/moves", move)
                self.moves += bool(view)
            else:
                view = self.client.call(f"/games/{game}?after={view['version']}")
            if view:
                self.seated_at.setdefault(game, time.time())
        self.results[game] = {seat["name"]: seat["place"] for seat in view["seats"]}

    def pause(self, mean_seconds):
        time.sleep(mean_seconds * self.rng.uniform(2 / 3, 4 / 3))


def choose(view):
    """As examples/bot.py does: the lowest bid that it expects to be true, or else a call."""
    hand, moves = view["you"]["hand"], view["you"]["moves"]
    share = (sum(seat["dice"] for seat in view["seats"]) - len(hand)) / view["rules"]["faces"]
    safe = [m for m in moves if "face" in m and m["quantity"] <= hand.count(m["face"]) + share]
    return (safe or [m for m in moves if m["type"] == "liar"] or moves)[0]


def new_tokens(site, count):
    """By name, for accounts that have never played."""
    made = site.shell(f"""
        import json
        from accounts.actions import create_token_for_name
        from tests.clients import fresh
        names = [fresh("polly") for _ in range({count})]
        print(json.dumps(dict(zip(names, map(create_token_for_name, names)))))
    """)
    return json.loads(made)


class Witness(NamedTuple):
    """All that an audit needs from the programs' side."""

    code: str
    rounds: int
    token: str
    results: dict  # For each program's name, its `results`.


class Contest:
    """The first token organises it, and the rest enter. `plan` is as `POST /tournaments` takes."""

    def __init__(self, urls, tokens, *, think_seconds, poll_seconds, **plan):
        self.urls, self.rounds = urls, plan["rounds"]
        self.think_seconds, self.poll_seconds = think_seconds, poll_seconds
        self.over, self.abandoned = threading.Event(), False
        (_name, self.token), *entrants = tokens.items()
        self.organiser = Client(urls, self.token)
        plan |= {"name": "Contest", "ruleset": "pirate", "format": "rounds"}
        self.code = self.organiser.call("/tournaments", plan)["code"]
        self.path = f"/tournaments/{self.code}"
        self.programs = [Program(self, n, *entrant) for n, entrant in enumerate(entrants)]
        for program in self.programs:
            assert program.client.call(f"{self.path}/join", {}), program.client.failures

    def __enter__(self):
        for program in self.programs:
            program.start()
        return self

    def __exit__(self, *exception):
        self.abandoned = True
        self.over.set()
        self.organiser.connection.close()

    def start(self):
        """If the answer is lost, it looks before it asks again."""
        while not self.over.is_set():
            tournament = self.organiser.call(f"{self.path}/start", {})
            tournament = tournament or self.organiser.call(self.path)
            if tournament and tournament["status"] != "open":
                return self.note(tournament)
        return None

    def note(self, tournament):
        """Is given every answer that anyone gets about the tournament."""
        if tournament["status"] in ("finished", "cancelled"):
            self.over.set()

    def see_out(self, seconds):
        deadline = time.monotonic() + seconds
        for program in self.programs:
            program.join(deadline - time.monotonic())

    def witness(self):
        results = {program.name: program.results for program in self.programs}
        return Witness(self.code, self.rounds, self.token, results)
