"""The long form of the fault suite. It prints the tables in docs/faults.md."""

import argparse
import logging
import sys
from itertools import cycle, islice

from tests.faults.crowd import Crowd
from tests.faults.drill import PACE, PRODUCTION_FAULTS, TURN_SECONDS, drill, freeze_drill
from tests.faults.traps import STAGES
from tests.harness.caddy import Caddy
from tests.harness.sites import ProductionSite, Site

parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
parser.add_argument("--tables", type=int, default=20)
parser.add_argument("--entrants", type=int, default=32, help="of each tournament")
parser.add_argument("--kills", type=int, default=len(STAGES), help="of each part")
options = parser.parse_args()
# It logs a traceback for each ping that a frozen process leaves unanswered.
logging.getLogger("websockets").setLevel(logging.CRITICAL)

COLUMNS = {
    "Games interrupted": lambda outcome: outcome.interrupted,
    "Moves acknowledged": lambda outcome: outcome.acknowledged,
    "Of those, during the outage": lambda outcome: outcome.during_outage,
    "Moves lost or doubled": lambda outcome: len(outcome.lost | outcome.uninvited),
    "Turns lost": lambda outcome: outcome.timeouts,
    "Games unfinished": lambda outcome: outcome.unfinished,
}
CONTEST_COLUMNS = {
    "Kills inside a round change": lambda contest: contest.caught,
    "Of those, rolled back": lambda contest: contest.rolled_back,
    "Games": lambda contest: contest.games,
    "Results lost or changed": lambda contest: contest.harm.wrong_results,
    "Wrong totals": lambda contest: contest.harm.wrong_points,
    "Seated twice or left out": lambda contest: contest.harm.wrong_seats,
    "Stray games": lambda contest: contest.harm.stray_games,
    "Unfinished": lambda contest: contest.harm.unfinished,
}
contest_rows = []


def print_row(*cells):
    print("", *cells, "", sep=" | ", flush=True)


def report(name, outcomes):
    """Whether any harm was done."""
    totals = [sum(map(column, outcomes)) for column in COLUMNS.values()]
    print_row(name, *totals, f"{max(outcome.recovery_seconds for outcome in outcomes):.1f} s")
    return any(totals[3:])


def kill(name, site, crowd, victims):
    """Whether any harm was done, or any kill missed its round change."""
    size = {"entrants": options.entrants, "rounds": 3}
    stages = islice(cycle(STAGES), options.kills)
    outcomes, contests = zip(*(drill(site, crowd, victims, s, **size) for s in stages), strict=True)
    totals = [sum(map(column, contests)) for column in CONTEST_COLUMNS.values()]
    contest_rows.append([name, *totals])
    return report(name, outcomes) or any(totals[3:]) or totals[0] < options.kills


print_row("Killed", *COLUMNS, "Slowest recovery")
harmed = False
with ProductionSite(webs=2, workers=5, beats=2, one_port=True, **PACE) as site:
    crowd = Crowd(site, options.tables, TURN_SECONDS)
    for name, victims in PRODUCTION_FAULTS.items():
        harmed |= kill(name, site, crowd, victims(site))
    with Caddy(site) as caddy:
        freezes = [freeze_drill(site, crowd, caddy) for _ in range(options.kills)]
        harmed |= report("one web process, frozen behind Caddy", freezes)
with Site(**PACE) as site:
    harmed |= kill("embedded `serve`", site, Crowd(site, options.tables, TURN_SECONDS), site.webs)
print()
for row in [["Killed", *CONTEST_COLUMNS], *contest_rows]:
    print_row(*row)
sys.exit(harmed)
