"""Times the sweep and the home page with many slow games running, and with none."""

from contextlib import ExitStack

import httpx

from benchmarks.load.figures import progress, report
from benchmarks.load.growth import compare
from benchmarks.load.options import new_parser, positive, require_services
from benchmarks.load.ours import call
from benchmarks.load.tables import PATIENCE
from tests.harness.services import Postgres
from tests.harness.sites import Site

PLAYER = "correspondent"
VIEWERS = {"home, visitor": None, "home, logged in": "bystander", "home, in five of them": PLAYER}
TASKS = {
    "sweep": "games.tasks.sweep",
    "presence": "games.tasks.review_presence",
    "reminders": "games.social.slow_games.tasks.remind",
}


class Stocked:
    def __init__(self, stack, games, **variables):
        progress(f"Starting {games:,} slow games")
        self.site = stack.enter_context(Site(**variables))
        self.browsers = {}
        for name, viewer in VIEWERS.items():
            browser = httpx.Client(base_url=self.site.url, timeout=PATIENCE, trust_env=False)
            browser.cookies.update(self.site.cookies(viewer) if viewer else {})
            self.browsers[name] = stack.enter_context(browser)
        assert call(self.site, "slow_archive.fill", games, PLAYER) == games

    def milliseconds(self, name):
        if name in TASKS:
            return call(self.site, "slow_archive.time_task", TASKS[name]) * 1000
        return self.browsers[name].get("/").raise_for_status().elapsed.total_seconds() * 1000


def main():
    parser = new_parser("slow", __doc__)
    parser.add_argument("--games", type=positive, default=10_000, help="default: 10000")
    parser.add_argument("--runs", type=positive, default=51, help="of each; default: 51")
    options = parser.parse_args()
    if options.games < 100:
        parser.error("--games must be at least 100")
    require_services()
    figures = {}
    for database in ("Postgres", "SQLite"):
        with ExitStack() as stack:
            postgres = database == "Postgres" and stack.enter_context(Postgres())
            sites = {}
            for games in (0, options.games):
                url = postgres.create_database(f"slow{games}") if postgres else ""
                sites[f"ms_{games}"] = Stocked(stack, games, DATABASE_URL=url)
            for name in (*VIEWERS, *TASKS):
                figures[f"{database}: {name}"] = compare(sites, name, options.runs)
    aimed = [row["ratio"] for name, row in figures.items() if "home" in name or "sweep" in name]
    report(figures, {"worst_ratio": max(aimed)}, as_json=options.json)


if __name__ == "__main__":
    main()
