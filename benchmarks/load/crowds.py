"""Times ordinary tables on the production stack: alone, and beside each kind of crowd."""

import asyncio
import gc
from functools import partial

from benchmarks.load.figures import alternate, latencies_ms, lateness_s, report
from benchmarks.load.onlookers import Onlookers
from benchmarks.load.options import new_parser, positive, require_services, require_sockets
from benchmarks.load.ours import Ours
from benchmarks.load.scripts import SEATS, write_script
from benchmarks.load.tables import close_all, play_all, seat_all

SECONDS_A_MOVE = 2
TURN_SECONDS = 6
LATE_CHANCE = 0.03
LOBBIES_A_SECOND = 5

# A crowd gathers, awaits `play()` while it does what it does, and counts what it got done.


async def alone(site, options, play):
    await play()


async def spectators(site, options, play):
    (table,) = await seat_all(site, [write_script(0)])
    with Onlookers(site.url, table.seats[0].path, options.spectators) as crowd:
        await play(lambda: play_all([table], 1 / SECONDS_A_MOVE, options.seconds))
        await close_all([table])
        return crowd.fewest_frames()


async def home_page(site, options, play):
    churn = partial(site.call, "seating.churn", LOBBIES_A_SECOND, options.seconds)
    with Onlookers(site.url, "/ws/home/", options.visitors) as crowd:
        await play(lambda: asyncio.to_thread(churn))
        return crowd.fewest_frames()


async def captains(site, options, play):
    let_play = partial(site.call, "seating.let_bots_play", options.bot_tables, options.seconds)
    (moves,) = await play(lambda: asyncio.to_thread(let_play))
    return moves


async def beside(crowd, site, options):
    scripts = [write_script(number, LATE_CHANCE) for number in range(options.tables)]
    tables, figures = await seat_all(site, scripts), {}

    async def play(*meanwhile):
        site.start_clocks(TURN_SECONDS, tables)
        gc.collect()
        playing = play_all(tables, options.tables / SECONDS_A_MOVE, options.seconds)
        tally, *results = await asyncio.gather(playing, *(begin() for begin in meanwhile))
        figures.update(latencies_ms(tally) | lateness_s(tally))
        return results

    if (served := await crowd(site, options, play)) is not None:
        figures["crowd_got"] = served
    await close_all(tables)
    site.check_saved(tables)
    return figures


def main():
    parser = new_parser("crowds", __doc__)
    sizes = {"tables": 100, "spectators": 500, "visitors": 1000, "bot-tables": 100}
    for name, default in (sizes | {"seconds": 20, "runs": 3}).items():
        parser.add_argument(f"--{name}", type=positive, default=default, help=f"default: {default}")
    options = parser.parse_args()
    require_services()
    require_sockets(options.tables * SEATS + max(options.spectators, options.visitors))
    crowds = {crowd.__name__: crowd for crowd in (alone, spectators, home_page, captains)}
    gc.disable()  # A pause of the players' own would be counted against the site.
    with Ours() as site:
        figures = alternate(
            crowds, range(options.runs), lambda crowd, _: asyncio.run(beside(crowd, site, options))
        )
    print("Every seat received every move, and every move was saved.")
    ratios = {
        f"{name}_{key}_ratio": figures[name][f"{key}_ms"] / figures["alone"][f"{key}_ms"]
        for name in list(crowds)[1:]
        for key in ("p50", "p99")
    }
    report(figures, ratios, as_json=options.json)


if __name__ == "__main__":
    main()
