"""What the tables of results share: playing a match for one figure, and the command line."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence

from tqdm import tqdm

from games.arena.matches import Match
from games.arena.players import Entrant, find_entrant
from games.arena.scores import Score, tally
from games.engine import Rules

Rows = Iterator[list[object]]
PLAIN = "benchmarks.bots.plain_odds:play+interrupt"


def first_score(players: Sequence[str | Entrant], rules: Rules, games: int, seed: int) -> Score:
    """How the first of `players` does against the rest."""
    entrants = [find_entrant(one) if isinstance(one, str) else one for one in players]
    match = Match(entrants, rules, games, seed)
    return tally(tqdm(match, unit=" games", leave=False, disable=None))[0]


def print_tables(
    subject: str, tables: Mapping[str, Callable[[int, int], Rows]], games: int, seed: int
) -> None:
    """Those that the command line names. `games` and `seed` are its defaults."""
    parser = argparse.ArgumentParser(description=f"Measures {subject}, and prints Markdown tables.")
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(tables))
    parser.add_argument("--games", type=int, default=games, help="for each figure")
    parser.add_argument("--seed", type=int, default=seed)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(tables):
        parser.error(f"There is no table {min(unknown)}. Use {', '.join(tables)}.")
    for name in options.tables or tables:
        print(f"\n{name}\n")
        for number, row in enumerate(tables[name](options.games, options.seed)):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if not number:
                print("|---" * len(row) + "|")
