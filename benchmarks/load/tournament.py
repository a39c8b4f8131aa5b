"""Runs a tournament of programs on each stack, and times its deals and the tables beside it."""

import asyncio
import gc
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context

from benchmarks.load import entrants
from benchmarks.load.crowds import MOST_P99_RATIO, SECONDS_A_MOVE, STACKS
from benchmarks.load.figures import latencies_ms, progress, report
from benchmarks.load.options import new_parser, positive, require_services, require_sockets
from benchmarks.load.ours import Ours
from benchmarks.load.scripts import SEATS, write_script
from benchmarks.load.tables import Tally, seat_all
from tests.faults.contest import new_tokens
from tests.faults.contest_audit import Harm, audit_contest

MOST_SECONDS_TO_DEAL = 5
SIZES = {
    **{"programs": 256, "rounds": 5, "dice": 1, "break-seconds": 5},
    **{"tables": 40, "quiet-seconds": 40},
}


class Neighbours:
    """Ordinary tables that keep playing. As each game ends, new people sit down to another."""

    def __init__(self, site):
        self.site, self.tally, self.tables = site, Tally(), []
        self.scripts, self.wanted = map(write_script, count()), True

    async def sit_down(self, tables):
        seated = await seat_all(self.site, [next(self.scripts) for _ in range(tables)])
        self.playing = asyncio.gather(*map(self._keep_playing, seated))

    async def latencies_during(self, awaitable):
        """Returns them, and what was awaited."""
        first = len(self.tally.latencies)
        result = await awaitable
        return latencies_ms(Tally(self.tally.latencies[first:])), result

    async def go_home(self):
        self.wanted = False
        await self.playing
        self.site.check_saved(self.tables)

    async def _keep_playing(self, table):
        while True:
            table.tally = self.tally
            self.tables.append(table)
            await table.play(self._moments(random.Random(table.script.number)))
            await table.close()
            if not self.wanted:
                return
            (table,) = await asyncio.to_thread(self.site.deal, [next(self.scripts)])
            await table.connect()

    def _moments(self, rng):
        moment = time.monotonic()
        while self.wanted:
            moment += rng.uniform(0, 2 * SECONDS_A_MOVE)
            yield moment


async def hold_tournament(site, tokens, plan):
    """Returns what its programs saw, and the moment at which each round was due."""
    due = {}
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        holding = asyncio.wrap_future(pool.submit(entrants.hold, site.url, tokens, plan))
        while not holding.done():
            due.update(await asyncio.to_thread(site.call, "seating.breaks"))
            await asyncio.wait([holding], timeout=plan["break_seconds"] / 5)
    held = holding.result()
    return held, {1: held.started_at} | due


async def measure(site, table_size, options):
    plan = {
        "table_size": table_size,
        "rounds": options.rounds,
        "rules": {"dice": options.dice},
        "break_seconds": options.break_seconds,
        "round_minutes": 15,
        "think_seconds": options.think,
    }
    tokens, neighbours = new_tokens(site.site, 1 + options.programs), Neighbours(site)
    await neighbours.sit_down(options.tables)
    gc.collect()
    quiet, _ = await neighbours.latencies_during(asyncio.sleep(options.quiet_seconds))
    busy, (held, due) = await neighbours.latencies_during(hold_tournament(site, tokens, plan))
    seconds = time.time() - held.started_at
    harm = await asyncio.to_thread(audit_contest, site.site, held.witness)
    await neighbours.go_home()
    dealt = [at - due[number] for number, at in held.read_at.items()]
    progress("Each round was dealt in", *(f"{each:.2f}" for each in dealt), "s.")
    if held.failures:
        progress("Calls that failed:", dict(held.failures))
    if harm != Harm():
        raise SystemExit(f"The tournament went wrong: {harm}")
    return {
        "dealt_s": max(dealt),
        "all_seated_s": max(at - due[number] for number, at in held.seated_at.items()),
        **{f"quiet_{key}": figure for key, figure in quiet.items()},
        **busy,
        "moves": held.moves,
        "failed_calls": held.failures.total(),
        "seconds": seconds,
    }


def read_options():
    parser = new_parser("tournament", __doc__)
    for name, default in SIZES.items():
        parser.add_argument(f"--{name}", type=positive, default=default, help=f"default: {default}")
    parser.add_argument(
        "--think", type=float, default=1, help="a program's seconds for a move (default: 1)"
    )
    parser.add_argument(
        "--table-sizes", nargs="+", type=positive, default=[2, 4], help="default: 2 4"
    )
    parser.add_argument("--stacks", nargs="+", choices=STACKS, default=STACKS, help="default: all")
    options = parser.parse_args()
    if options.think < 0:
        parser.error("--think cannot be below 0")
    return options


def main():
    options = read_options()
    if "production" in options.stacks:
        require_services()
    require_sockets(options.tables * SEATS + options.programs)
    gc.disable()  # A pause of the players' own would be counted against the site.
    rows = {}
    for stack in options.stacks:
        for size in options.table_sizes:
            with Ours(embedded=stack == "embedded", limits=True) as site:
                rows[f"{stack}_tables_of_{size}"] = asyncio.run(measure(site, size, options))
    ratios = {
        f"{name}_p99_ratio": row["p99_ms"] / row["quiet_p99_ms"] for name, row in rows.items()
    }
    print("Every program was seated once in each round, and every result and total is right.")
    report(rows, ratios, as_json=options.json)
    missed = [f"{name}_dealt_s" for name in rows if rows[name]["dealt_s"] > MOST_SECONDS_TO_DEAL]
    missed += [name for name, ratio in ratios.items() if ratio > MOST_P99_RATIO]
    if missed:
        sys.exit(f"Over the aim: {', '.join(missed)}")


if __name__ == "__main__":
    main()
