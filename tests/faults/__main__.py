"""The long form of the fault suite. It prints the table in docs/faults.md."""

import argparse
import sys

from tests.faults.crowd import Crowd
from tests.faults.drill import PACE, PRODUCTION_FAULTS, TURN_SECONDS, drill
from tests.harness.sites import ProductionSite, Site

parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
parser.add_argument("--tables", type=int, default=20)
parser.add_argument("--kills", type=int, default=2, help="of each part")
options = parser.parse_args()

COLUMNS = {
    "Games interrupted": lambda outcome: outcome.interrupted,
    "Moves acknowledged": lambda outcome: outcome.acknowledged,
    "Of those, during the outage": lambda outcome: outcome.during_outage,
    "Moves lost or doubled": lambda outcome: len(outcome.lost | outcome.uninvited),
    "Turns lost": lambda outcome: outcome.timeouts,
    "Games unfinished": lambda outcome: outcome.unfinished,
}


def report(site, faults):
    """Whether any harm was done."""
    crowd, harm = Crowd(site, options.tables, TURN_SECONDS), 0
    for name, victims in faults.items():
        outcomes = [drill(site, crowd, victims(site)) for _ in range(options.kills)]
        totals = [sum(map(column, outcomes)) for column in COLUMNS.values()]
        slowest = max(outcome.recovery_seconds for outcome in outcomes)
        print("", name, *totals, f"{slowest:.1f} s", "", sep=" | ", flush=True)
        harm += sum(totals[3:])
    return harm > 0


print("", "Killed", *COLUMNS, "Slowest recovery", "", sep=" | ")
with ProductionSite(webs=2, workers=5, beats=2, **PACE) as production:
    harmed = report(production, PRODUCTION_FAULTS)
with Site(**PACE) as embedded:
    harmed |= report(embedded, {"embedded `serve`": lambda site: site.webs})
sys.exit(harmed)
