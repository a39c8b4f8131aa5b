"""Times pages, and the sweep, with many finished games stored and with a tenth as many."""

from contextlib import ExitStack

import httpx

from benchmarks.load.figures import alternate, progress, report
from benchmarks.load.options import new_parser, positive, require_services
from benchmarks.load.ours import call
from benchmarks.load.tables import PATIENCE
from tests.harness.services import Postgres
from tests.harness.sites import Site

VETERAN = "veteran"
PAGES = {
    "home": "/",
    "history": "/history/",
    "history, filtered": "/history/?result=won&ruleset=pirate",
    "profile": f"/players/{VETERAN}/",
    "leaderboard": "/leaderboard/",
    "replay": "/games/{game}/",
    "admin: games": "/admin/games/game/",
    "admin: running games": "/admin/games/game/?status__exact=running",
    "admin: lobbies": "/admin/games/lobby/",
    "admin: users": "/admin/accounts/user/",
}


class Stocked:
    """A site on Postgres, and its veteran, who is logged in and is an admin."""

    def __init__(self, stack, postgres, games):
        progress(f"Storing {games:,} games")
        self.site = Site(DATABASE_URL=postgres.create_database(f"games{games}"), REVEAL_SECONDS=0)
        stack.enter_context(self.site)
        cookies = self.site.cookies(VETERAN, is_staff=True, is_superuser=True)
        self.game = call(self.site, "archive.fill", games, VETERAN)
        browser = httpx.Client(base_url=self.site.url, timeout=PATIENCE, trust_env=False)
        self.browser = stack.enter_context(browser)
        self.browser.cookies.update(cookies)

    def milliseconds(self, name):
        if name == "sweep":
            return call(self.site, "archive.time_sweep") * 1000
        page = self.browser.get(PAGES[name].format(game=self.game))
        return page.raise_for_status().elapsed.total_seconds() * 1000


def compare(sites, name, runs):
    times = alternate(sites, range(runs), lambda site, _: {"ms": site.milliseconds(name)}, say=None)
    few, many = (figures["ms"] for figures in times.values())
    return dict(zip(sites, (few, many), strict=True)) | {"ratio": many / few}


def main():
    parser = new_parser("growth", __doc__)
    parser.add_argument("--games", type=positive, default=100_000, help="default: 100000")
    parser.add_argument("--runs", type=positive, default=31, help="of each page; default: 31")
    options = parser.parse_args()
    if options.games < 100:
        parser.error("--games must be at least 100")
    require_services()
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(fsync="off"))  # What is timed is reading.
        sizes = options.games // 10, options.games
        sites = {f"ms_{games}": Stocked(stack, postgres, games) for games in sizes}
        figures = {name: compare(sites, name, options.runs) for name in (*PAGES, "sweep")}
    worst = max(row["ratio"] for row in figures.values())
    report(figures, {"worst_ratio": worst}, as_json=options.json)


if __name__ == "__main__":
    main()
