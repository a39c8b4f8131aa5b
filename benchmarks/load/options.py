"""What every benchmark's command line does."""

import argparse
import resource

from tests.harness.sites import ProductionSite

SPARE_FILES = 200


def new_parser(name, description):
    parser = argparse.ArgumentParser(prog=f"benchmarks/{name}", description=description)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line")
    return parser


def positive(text):
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def require_services():
    if not ProductionSite.installed():
        raise SystemExit(
            "This benchmark starts a Postgres and a Redis of its own, so it needs initdb, "
            "postgres and redis-server. On Debian: sudo apt install postgresql redis-server"
        )


def require_sockets(count):
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if 0 < limit < count + SPARE_FILES:
        raise SystemExit(f"This run opens {count:,} sockets, but `ulimit -n` allows {limit:,}.")
