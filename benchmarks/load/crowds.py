"""Times ordinary tables on each stack: alone, and beside each kind of crowd."""

import asyncio
import gc
import secrets
import sys
from functools import partial

from benchmarks.load import visitors
from benchmarks.load.figures import alternate, latencies_ms, lateness_s, report
from benchmarks.load.onlookers import Onlookers
from benchmarks.load.options import new_parser, positive, require_services, require_sockets
from benchmarks.load.ours import Ours
from benchmarks.load.scripts import SEATS, write_script
from benchmarks.load.tables import close_all, play_all, seat_all
from tests.harness.sites import PASSWORD

SECONDS_A_MOVE = 2
TURN_SECONDS = 6
LATE_CHANCE = 0.03
LOBBIES_A_SECOND = 5
MOST_P99_RATIO = 5

# A crowd gathers, awaits `play()` while it does what it does, and returns its own figures.


async def alone(site, options, play):
    await play()
    return {}


async def spectators(site, options, play):
    (table,) = await seat_all(site, [write_script(0)])
    with Onlookers(site.url, table.seats[0].path, options.spectators) as crowd:
        await play(lambda: play_all([table], 1 / SECONDS_A_MOVE, options.seconds))
        await close_all([table])
        return {"crowd_got": crowd.fewest_frames()}


async def home_page(site, options, play):
    churn = partial(site.call, "seating.churn", LOBBIES_A_SECOND, options.seconds)
    with Onlookers(site.url, "/ws/home/", options.visitors) as crowd:
        await play(lambda: asyncio.to_thread(churn))
        return {"crowd_got": crowd.fewest_frames()}


async def captains(site, options, play):
    let_play = partial(site.call, "seating.let_bots_play", options.bot_tables, options.seconds)
    (moves,) = await play(lambda: asyncio.to_thread(let_play))
    return {"crowd_got": moves}


async def sign_ups(site, options, play):
    names = [f"new{secrets.token_hex(5)}" for _ in range(options.sign_ups)]
    return await _at_once(site, play, visitors.sign_up, names)


async def logins(site, options, play):
    names = site.call("seating.register", options.logins, PASSWORD)
    return await _at_once(site, play, visitors.log_in, names)


async def reviews(site, options, play):
    game = await asyncio.to_thread(site.call, "longest.store")
    return await _at_once(site, play, visitors.read_review, [game] * options.readers)


async def guests(site, options, play):
    codes = site.call("seating.open_seats", options.guests)
    return await _at_once(site, play, visitors.take_a_seat, codes)


async def _at_once(site, play, errand, targets):
    (figures,) = await play(partial(visitors.send, site.url, errand, targets))
    return figures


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

    served = await crowd(site, options, play)
    await close_all(tables)
    site.check_saved(tables)
    return figures | served


CROWDS = {
    crowd.__name__: crowd
    for crowd in (spectators, home_page, captains, sign_ups, logins, reviews, guests)
}
STACKS = ("production", "embedded")
SIZES = {
    **{"tables": 100, "spectators": 500, "visitors": 1000, "bot-tables": 100},
    **{"sign-ups": 100, "logins": 40, "readers": 20, "guests": 60, "seconds": 20, "runs": 3},
}


def measure(stack, options):
    crowds = {"alone": alone} | {name: CROWDS[name] for name in options.crowds}
    with Ours(embedded=stack == "embedded") as site:
        return alternate(
            crowds, range(options.runs), lambda crowd, _: asyncio.run(beside(crowd, site, options))
        )


def main():
    parser = new_parser("crowds", __doc__)
    for name, default in SIZES.items():
        parser.add_argument(f"--{name}", type=positive, default=default, help=f"default: {default}")
    for name, choices in (("crowds", list(CROWDS)), ("stacks", STACKS)):
        parser.add_argument(
            f"--{name}", nargs="+", choices=choices, default=choices, help="default: all"
        )
    options = parser.parse_args()
    if "production" in options.stacks:
        require_services()
    require_sockets(options.tables * SEATS + max(options.spectators, options.visitors))
    gc.disable()  # A pause of the players' own would be counted against the site.
    rows, ratios = {}, {}
    for stack in options.stacks:
        figures, prefix = measure(stack, options), "" if stack == "production" else f"{stack}_"
        rows |= {prefix + name: row for name, row in figures.items()}
        ratios |= {
            f"{prefix}{name}_{key}_ratio": figures[name][f"{key}_ms"]
            / figures["alone"][f"{key}_ms"]
            for name in options.crowds
            for key in ("p50", "p99")
        }
    print("Every seat received every move, every move was saved, and nobody lost a turn.")
    report(rows, ratios, as_json=options.json)
    if over := [name for name in ratios if "p99" in name and ratios[name] > MOST_P99_RATIO]:
        sys.exit(f"Over {MOST_P99_RATIO}: {', '.join(over)}")


if __name__ == "__main__":
    main()
