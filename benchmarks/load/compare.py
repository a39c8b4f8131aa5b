"""Plays the same games on this site and on boardgame.io, and compares what they cost."""

import asyncio
import gc
import time
from contextlib import ExitStack

from benchmarks.load import peer
from benchmarks.load.figures import (
    alternate,
    cpu_seconds,
    latencies_ms,
    progress,
    report,
    resident_bytes,
)
from benchmarks.load.floor import Floor
from benchmarks.load.options import new_parser, positive, require_services, require_sockets
from benchmarks.load.ours import Ours
from benchmarks.load.scripts import SEATS, write_script
from benchmarks.load.tables import close_all, play_all, seat_all

SIDES = {
    "production": lambda scripts: Ours(),
    "two_webs": lambda scripts: Ours(webs=2),
    "peer_postgres": lambda scripts: peer.Peer(scripts),
    "embedded": lambda scripts: Ours(embedded=True),
    "peer_memory": lambda scripts: peer.Peer(scripts, in_memory=True),
    "floor": lambda scripts: Floor(),
}
SETTLE_SECONDS = 0.2  # The peer is still saving when its players have been told.


async def play(side, scripts, rate):
    tables = await seat_all(side, scripts)
    await asyncio.sleep(SETTLE_SECONDS)
    gc.collect()
    cpu, start = cpu_seconds(side.processes), time.monotonic()
    tally = await play_all(tables, rate)
    seconds = time.monotonic() - start
    await asyncio.sleep(SETTLE_SECONDS)
    cpu = cpu_seconds(side.processes) - cpu
    await close_all(tables)
    side.check_saved(tables)
    return {
        "moves_per_s": tally.moves / seconds,
        "cpu_ms": cpu / tally.moves * 1000,
        **latencies_ms(tally),
        "bytes": tally.bytes / tally.moves,
    }


async def weigh_sockets(side, scripts):
    """How the server grows with each seated, silent socket, after a first fifth have warmed it."""
    first = await seat_all(side, scripts[: len(scripts) // 5])
    before = resident_bytes(side.webs)
    rest = await seat_all(side, scripts[len(first) :])
    await asyncio.sleep(2)
    grown = resident_bytes(side.webs) - before
    await close_all(first + rest)
    return grown / (len(rest) * SEATS) / 1024


def at(rate):
    return lambda side, scripts: asyncio.run(play(side, scripts, rate))


def measure(options):
    size, runs = options.tables, options.runs
    games = [write_script(number) for number in range(size * (1 + 2 * runs))]
    warm_up, *batches = [games[start:][:size] for start in range(0, len(games), size)]
    with ExitStack() as stack:
        sides = {name: stack.enter_context(SIDES[name](games)) for name in options.sides}
        progress("Warming up")
        alternate(sides, [warm_up], at(None))
        progress(f"At {options.rate} moves a second")
        figures = alternate(sides, batches[:runs], at(options.rate))
        progress("Flat out")
        for name, flat_out in alternate(sides, batches[runs:], at(None)).items():
            figures[name]["saturation"] = flat_out["moves_per_s"]
            figures[name]["stack_mib"] = resident_bytes(sides[name].processes) / 2**20
    idle = games[:1] * (options.sockets // SEATS)
    for name in options.sides if idle else ():
        progress(f"{name}: idle sockets")
        with SIDES[name](idle) as side:  # Afresh, so that it has no freed memory to reuse.
            figures[name]["socket_kib"] = asyncio.run(weigh_sockets(side, idle))
    return figures


def ratios(figures):
    theirs = figures.get("peer_postgres", {})
    keys = {"cpu_ratio": "cpu_ms", "p99_ratio": "p99_ms", "memory_ratio": "socket_kib"}
    keys["bytes_ratio"] = "bytes"
    return {
        prefix + ratio: figures[side][key] / theirs[key]
        for side, prefix in {"production": "", "two_webs": "two_webs_"}.items()
        for ratio, key in keys.items()
        if key in figures.get(side, {}) and theirs.get(key, 0) > 0
    }


def main():
    parser = new_parser("compare", __doc__)
    parser.epilog = "For a short run: --tables 5 --runs 1 --sockets 0"
    parser.add_argument("--rate", type=positive, default=100, help="moves a second; default: 100")
    parser.add_argument("--tables", type=positive, default=20, help="games in a run; default: 20")
    parser.add_argument("--runs", type=positive, default=3, help="of each side; default: 3")
    parser.add_argument("--sockets", type=int, default=2000, help="to weigh; default: 2000")
    parser.add_argument("--sides", nargs="+", choices=SIDES, default=list(SIDES))
    options = parser.parse_args()
    if {"production", "two_webs", "peer_postgres"} & {*options.sides}:
        require_services()
    require_sockets(max(options.sockets, options.tables * SEATS))
    if any(name.startswith("peer") for name in options.sides):
        peer.install()
    gc.disable()  # A pause of the players' own would be counted against a server.
    figures = measure(options)
    print("Every seat received every move.")
    report(figures, ratios(figures), as_json=options.json)


if __name__ == "__main__":
    main()
