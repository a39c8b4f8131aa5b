"""The CPU that the Captain spends on a move."""

import random
import statistics
import time

from benchmarks.bots.scoring import Rows, first_score
from games.arena.house_rules import read_rules
from games.arena.players import Entrant
from games.bots import choose
from games.bots.captain.duels import plans
from games.engine import Rules, View

TABLES = [("pirate", 2), ("classic", 2), ("chui-niu", 2), ("snyd dice=6", 2), ("snyd dice=6", 8)]
GAMES = 40


def cpu(games: int, seed: int) -> Rows:
    """Against Bosuns. The last column forgets every earlier search before each move."""
    yield ["Table", "Moves", "Median, ms", "p99, ms", "p99 with nothing cached, ms"]
    for name, size in TABLES:
        slug, *changes = name.split()
        rules = read_rules(slug, changes)
        usual, cold = (_milliseconds(rules, size, seed, forgets=each) for each in (False, True))
        figures = (statistics.median(usual), _p99(usual), _p99(cold))
        yield [f"`{name}`, {size} seats", len(usual), *(f"{figure:.0f}" for figure in figures)]


def _milliseconds(rules: Rules, size: int, seed: int, *, forgets: bool) -> list[float]:
    spent = []

    def play(view: View, rng: random.Random) -> object:
        if forgets:
            plans.forget()
        start = time.process_time()
        move = choose("captain", view, rng)
        spent.append(1000 * (time.process_time() - start))
        return move

    first_score([Entrant("captain", play), *["bosun"] * (size - 1)], rules, GAMES, seed)
    return spent


def _p99(spent: list[float]) -> float:
    return statistics.quantiles(spent, n=100)[-1]
