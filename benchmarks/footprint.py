"""The memory that the commands of docker-compose.yml take, at rest and in play. Linux only.

python -m benchmarks.footprint [--tables N]
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

from websockets.sync.client import connect

from benchmarks.load.figures import resident_bytes
from tests.clients import socket_url
from tests.harness.compose import ComposeSite
from tests.harness.players import Player

MEGABYTE = 1_000_000
SERVER_MB = 1000
WATCHERS = 4


def sample(site):
    return {process.name: round(resident_bytes([process]) / MEGABYTE) for process in site.processes}


def play(site, token):
    player = Player(site.url, token, verify=False)  # Loading certificates is slow.
    lobby = player.start("captain", "bosun", dice=3)
    address = socket_url(site.url, f"/ws/lobbies/{lobby['code']}/")
    with ExitStack() as sockets:
        for _ in range(WATCHERS):
            sockets.enter_context(
                connect(address, origin=site.url, max_queue=None, open_timeout=120)
            )
        player.finish(lobby)
    for page in ("/", f"/games/{lobby['game']}/", f"/games/{lobby['game']}/review/"):
        player.http.get(page).raise_for_status()


def peak_in_play(site, tables):
    code = (
        "from accounts.actions import create_token_for_name as token\n"
        f"for n in range({tables}): print(token(f'sailor{{n}}'))"
    )
    tokens = site.run("web", "liars-dice", "shell", "--verbosity=0", "--command", code).split()
    samples = []
    with ThreadPoolExecutor(tables) as threads:
        games = [threads.submit(play, site, token) for token in tokens]
        while wait(games, timeout=1).not_done:
            samples.append(sample(site))
    for game in games:
        game.result()
    return {name: max(each[name] for each in samples) for name in samples[0]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    tables = parser.parse_args().tables
    with ComposeSite(RATE_LIMITS="off") as site:
        rest = sample(site)
        peak = peak_in_play(site, tables)
    print(f"{'MB':<10}{'at rest':>8}{'peak':>8}")
    for name in rest:
        print(f"{name:<10}{rest[name]:>8}{peak[name]:>8}")
    total = sum(peak.values())
    print(f"{'total':<10}{sum(rest.values()):>8}{total:>8}   {total / SERVER_MB:.0%} of 1 GB")
    sys.exit(total > SERVER_MB)


if __name__ == "__main__":
    main()
