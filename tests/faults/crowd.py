"""Players who carry on through anything, and remember what the site told them."""

import json
import random
import re
import threading
import time
from contextlib import suppress
from itertools import cycle

import httpx
from websockets.exceptions import WebSocketException

from tests.clients import Caller, Socket

THINKING_SECONDS = 0.15
RETRY_SECONDS = 0.3
# As in static/js/socket.js.
QUIET_SECONDS, ANSWER_SECONDS = 15, 4
CALL_SECONDS = 15
VERSION = re.compile(r'id="table_state"[^>]* data-version="(\d+)"')


class Player(threading.Thread):
    """Acts only when its socket shows a new version, so a socket that falls behind stops it.

    Like a page behind a load balancer, it reconnects only if its socket is closed or leaves a ping
    unanswered, and a failed call goes to the next address. Even seats move by the socket, and odd
    ones by the API.
    """

    def __init__(self, caller, lobby, number, urls):
        super().__init__(daemon=True)
        self.caller, self.code, self.game = caller, lobby["code"], lobby["game"]
        self.rng = random.Random(number)
        first = number % len(urls)
        self.socket_urls, self.call_urls = (cycle(urls[first:] + urls[:first]) for _ in "12")
        self.url = next(self.call_urls)
        self.by_socket = number % 2 == 0
        self.acknowledged = set()  # Each is a round, a place in it, a seat and a move.
        self.sent = set()
        self.version_shown = 0
        self.view = None
        self.done = False

    def run(self):
        while not self.done:
            path = f"/ws/lobbies/{self.code}/"
            with (
                suppress(OSError, WebSocketException),
                Socket(next(self.socket_urls), path, self.caller.cookies) as socket,
            ):
                socket.connection.close_timeout = 0
                self.heard_at = time.monotonic()
                while not self.done:
                    self.follow(socket)
            time.sleep(RETRY_SECONDS)

    def follow(self, socket):
        try:
            frame = socket.connection.recv(max(0, self.heard_at + QUIET_SECONDS - time.monotonic()))
        except TimeoutError:
            socket.send({"type": "ping"})
            frame = socket.connection.recv(ANSWER_SECONDS)
        self.heard_at = time.monotonic()
        if shown := VERSION.search(frame):
            self.version_shown = int(shown[1])
        elif "Try again" not in frame:
            return
        time.sleep(THINKING_SECONDS)
        while not self.take_turn(socket):
            time.sleep(RETRY_SECONDS)
        self.done = self.view["status"] != "running" and self.version_shown >= self.view["version"]

    def take_turn(self, socket):
        if not (view := self.call("GET", "")):
            return False
        if not (moves := view["you"]["moves"]) or view["version"] > self.version_shown:
            return True
        move = self.rng.choice(moves[:3] + moves[-1:] * (moves[-1]["type"] != "bid"))
        fact = fact_of(view["round"]["number"], len(view["round"]["bids"]), view["turn"], move)
        self.sent.add(fact)
        move = move | {"version": view["version"]}
        if self.by_socket:
            socket.send(json.dumps(move | {"game": self.game}))
        elif self.call("POST", "/moves", json=move):
            self.acknowledged |= {fact} if move["type"] != "roll" else set()
        else:
            return False
        return True

    def call(self, method, path, **body):
        """The view that the site answers with, if it does."""
        with suppress(httpx.TransportError):
            url = f"{self.url}/api/v1/games/{self.game}{path}"
            answer = self.caller.http.request(method, url, timeout=CALL_SECONDS, **body)
            if answer.is_success:
                self.view = answer.json()
                self.acknowledged |= facts_in(self.view)
                return self.view
        self.url = next(self.call_urls)
        return None


def fact_of(round_number, place, seat, move):
    return (
        round_number,
        place,
        seat,
        move.get("type", "bid"),
        move.get("quantity"),
        move.get("face"),
    )


def facts_in(view):
    """Whatever a player has been shown was accepted, whoever made it."""
    facts = set()
    if current := view["round"]:
        facts |= {
            fact_of(current["number"], n, b["seat"], b) for n, b in enumerate(current["bids"])
        }
    if last := view["last_reveal"]:
        facts |= {fact_of(last["round"], n, b["seat"], b) for n, b in enumerate(last["bids"])}
        facts.add(fact_of(last["round"], len(last["bids"]), last["caller"], {"type": last["call"]}))
    return facts


class Crowd:
    """Tables of two people, every other one with a bot, playing game after game."""

    def __init__(self, site, tables, turn_seconds):
        self.tables = []
        for number in range(tables):
            host, friend = Caller(site, "anne"), Caller(site, "jack")
            terms = {"ruleset": ("pirate", "snyd", "dudo")[number % 3], "rules": {"dice": 3}}
            code = host.post("/lobbies", size=3, turn_seconds=turn_seconds, **terms)["code"]
            friend.post(f"/lobbies/{code}/join")
            if number % 2:
                host.post(f"/lobbies/{code}/bots", level="bosun")
            self.tables.append((code, host, friend))

    def start_games(self, urls):
        players = []
        for number, (code, host, friend) in enumerate(self.tables):
            lobby = host.post(f"/lobbies/{code}/start")
            for seat, caller in enumerate((host, friend)):
                players.append(Player(caller, lobby, number + seat, urls))
                players[-1].start()
        return players
