"""The players. The same code plays on every server, and checks all that each seat is shown."""

import asyncio
import math
import random
import time
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 60
DEALT_AT_A_TIME = 20  # Players who kept their tables waiting would be marked as away.


class Sight(NamedTuple):
    """What one frame shows a seat."""

    position: tuple[int, int] | str
    version: int
    deadline: float | None = None
    held: bool = False  # By a reveal, which the server ends by itself.


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)  # From a move to its last seat.
    lateness: list[float] = field(default_factory=list)  # From a deadline to its last seat.
    bytes: int = 0

    @property
    def moves(self):
        return len(self.latencies) + len(self.lateness)


def open_socket(url, **options):
    return connect(
        url, compression=None, proxy=None, ping_interval=None, open_timeout=PATIENCE, **options
    )


class Table:
    """`seats` speak one server's protocol: connect(), send(move, version) and read(frame)."""

    def __init__(self, script, seats):
        self.script, self.seats = script, seats
        self.tally = Tally()
        self.played = 0
        self.sights = {}
        self._listeners = []
        self._wanted = self._arrival = None

    async def connect(self):
        arrival = self._expect(lambda sight: sight.position == (1, 0))
        for seat in self.seats:
            socket = await seat.connect()
            self._listeners.append((socket, asyncio.create_task(self._listen(seat, socket))))
        await self._wait(arrival)

    async def close(self):
        for socket, listener in self._listeners:
            listener.cancel()
            await socket.close()

    async def play(self, times):
        """A move at each of these moments, but never before every seat has the last one."""
        for step, moment in zip(self.script.steps[self.played :], times, strict=False):
            await asyncio.sleep(moment - time.monotonic())
            await self._take(step)

    async def _take(self, step):
        seat = self.seats[step.move["seat"]]
        seen, sent = self.sights[seat], time.time()
        arrival = self._expect(lambda sight: sight.held or sight.position == step.position)
        if step.late:
            lateness = await self._wait(arrival) - seen.deadline
            self.tally.lateness.append(lateness)
        else:
            await seat.send(step.move, seen.version)
            latency = await self._wait(arrival) - sent
            self.tally.latencies.append(latency)
        self.played += 1
        if any(sight.held for sight in self.sights.values()):
            await self._wait(self._expect(lambda sight: sight.position == step.position))

    async def _listen(self, seat, socket):
        try:
            async for frame in socket:
                self.tally.bytes += len(frame.encode())
                if sight := await seat.read(frame):
                    self.sights[seat] = sight
                    self._check()
        except ConnectionClosed:
            pass  # The table then fails for want of this seat.

    def _expect(self, wanted):
        self._wanted, self._arrival = wanted, asyncio.get_running_loop().create_future()
        self._check()
        return self._arrival

    def _check(self):
        everyone = len(self.sights) == len(self.seats)
        if everyone and not self._arrival.done() and all(map(self._wanted, self.sights.values())):
            self._arrival.set_result(time.time())

    async def _wait(self, arrival):
        try:
            async with asyncio.timeout(PATIENCE):
                return await arrival
        except TimeoutError:
            raise SystemExit(
                f"Move {self.played + 1} of game {self.script.number} did not reach every seat. "
                f"They last saw: {list(self.sights.values())}"
            ) from None


async def seat_all(side, scripts):
    tables = []
    for start in range(0, len(scripts), DEALT_AT_A_TIME):
        dealt = side.deal(scripts[start:][:DEALT_AT_A_TIME])
        await asyncio.gather(*(table.connect() for table in dealt))
        tables += dealt
    return tables


async def close_all(tables):
    await asyncio.gather(*(table.close() for table in tables))


async def play_all(tables, rate=None, seconds=math.inf):
    """Plays on to each game's end, or for `seconds`: at `rate` moves a second, or flat out.

    Tables take turns, and the gaps between moves are random, as between those of strangers.
    """
    rng, start, tally = random.Random(0), time.monotonic(), Tally()
    times, moment = {table: [] for table in tables}, start
    turns = zip_longest(*([table] * (len(table.script.steps) - table.played) for table in tables))
    for table in filter(None, chain.from_iterable(turns)):
        moment += rng.expovariate(rate) if rate else 0
        if moment < start + seconds:
            times[table].append(moment)
    for table in tables:
        table.tally = tally
    await asyncio.gather(*(table.play(times[table]) for table in tables))
    return tally
