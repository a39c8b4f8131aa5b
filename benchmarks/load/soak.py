"""Keeps many tables playing on the production stack, and compares them with a tenth as many."""

import asyncio
import gc

from benchmarks.load.figures import (
    cpu_seconds,
    latencies_ms,
    lateness_s,
    progress,
    report,
    resident_bytes,
)
from benchmarks.load.options import new_parser, positive, require_services, require_sockets
from benchmarks.load.ours import Ours
from benchmarks.load.scripts import SEATS, write_script
from benchmarks.load.tables import close_all, play_all, seat_all

SECONDS_A_MOVE = 5
TURN_SECONDS = 15
LATE_CHANCE = 0.02
WEIGHINGS = 5


async def soak(site, size, seconds):
    progress(f"Seating {size} tables")
    tables = await seat_all(site, [write_script(number, LATE_CHANCE) for number in range(size)])
    site.start_clocks(TURN_SECONDS, tables)
    gc.disable()  # A pause of the players' own would be counted against the site.
    cpu = cpu_seconds(site.processes)
    playing = play_all(tables, size / SECONDS_A_MOVE, seconds)
    tally, weights = await asyncio.gather(playing, weigh(site, seconds))
    cpu = cpu_seconds(site.processes) - cpu
    await close_all(tables)
    site.check_saved(tables)
    figures = {"moves": tally.moves, "cpu_ms": cpu / tally.moves * 1000}
    figures["resent"] = sum(seat.resent for table in tables for seat in table.seats)
    return figures | latencies_ms(tally) | lateness_s(tally), weights


async def weigh(site, seconds):
    weights = {}
    for count in range(1, WEIGHINGS + 1):
        await asyncio.sleep(seconds / WEIGHINGS)
        name = f"mib_{seconds * count / WEIGHINGS:.0f}s"
        weights[name] = resident_bytes(site.webs) / 2**20
        progress(f"{name}: {weights[name]:.1f}")
    return weights | {"stack_mib": resident_bytes(site.processes) / 2**20}


def main():
    parser = new_parser("soak", __doc__)
    parser.add_argument("--tables", type=positive, default=1000, help="default: 1000")
    parser.add_argument("--seconds", type=positive, default=300, help="default: 300")
    parser.add_argument("--webs", type=positive, default=1, help="web processes; default: 1")
    options = parser.parse_args()
    require_services()
    require_sockets(options.tables * SEATS)
    with Ours(webs=options.webs, reveals=True) as site:
        many, weights = asyncio.run(soak(site, options.tables, options.seconds))
    with Ours(webs=options.webs, reveals=True) as site:
        few, _ = asyncio.run(soak(site, max(1, options.tables // 10), options.seconds / 3))
    print("Every seat received every move, and every move was saved.")
    ratios = {"cpu_ratio": many["cpu_ms"] / few["cpu_ms"]}
    report({"all": many | weights, "a tenth": few}, ratios, as_json=options.json)


if __name__ == "__main__":
    main()
