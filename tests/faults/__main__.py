"""The long form of the fault suite. It prints the table in docs/faults.md."""

import argparse
import logging
import sys

from tests.faults.crowd import Crowd
from tests.faults.drill import PACE, PRODUCTION_FAULTS, TURN_SECONDS, drill, freeze_drill
from tests.harness.caddy import Caddy
from tests.harness.sites import ProductionSite, Site

parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
parser.add_argument("--tables", type=int, default=20)
parser.add_argument("--kills", type=int, default=2, help="of each part")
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


def report(name, make_fault, *arguments):
    """Whether any harm was done."""
    outcomes = [make_fault(*arguments) for _ in range(options.kills)]
    totals = [sum(map(column, outcomes)) for column in COLUMNS.values()]
    slowest = max(outcome.recovery_seconds for outcome in outcomes)
    print("", name, *totals, f"{slowest:.1f} s", "", sep=" | ", flush=True)
    return any(totals[3:])


print("", "Killed", *COLUMNS, "Slowest recovery", "", sep=" | ")
harmed = False
with ProductionSite(webs=2, workers=5, beats=2, one_port=True, **PACE) as site:
    crowd = Crowd(site, options.tables, TURN_SECONDS)
    for name, victims in PRODUCTION_FAULTS.items():
        harmed |= report(name, drill, site, crowd, victims(site))
    with Caddy(site) as caddy:
        harmed |= report("one web process, frozen behind Caddy", freeze_drill, site, crowd, caddy)
with Site(**PACE) as site:
    crowd = Crowd(site, options.tables, TURN_SECONDS)
    harmed |= report("embedded `serve`", drill, site, crowd, site.webs)
sys.exit(harmed)
