"""What the tables of results share: playing a match for one figure."""

from collections.abc import Iterator, Sequence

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
