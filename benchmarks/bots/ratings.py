"""The ratings in `games.bots.rungs`: Bradley-Terry, fitted to duels under the `pirate` preset."""

from collections.abc import Mapping
from itertools import combinations
from math import exp, sqrt

from benchmarks.bots.ladder import BELOW_THE_CAPTAIN, PIRATE
from benchmarks.bots.scoring import Rows, first_score
from games.arena.scores import Z_95, Share
from games.bots import LEVELS
from games.bots.rungs import RUNGS

Duels = Mapping[tuple[str, str], Share]  # The first one's wins against the second.

PINNED = {"bosun": 1500}  # Where a new player's rating starts.
# Between settled ratings, the site's model multiplies the odds by e for each √2 β of mu.
# OpenSkill's β is 25/6, and one mu is shown as 40 points.
POINTS_PER_LOGIT = sqrt(2) * 25 / 6 * 40
STEPS = 500


def ratings(games: int, seed: int) -> Rows:
    """A round robin of all but the Captain. Each row has its wins against those below."""
    duels = {
        (higher, lower): first_score([higher, lower], PIRATE, games, seed).wins
        for lower, higher in combinations(BELOW_THE_CAPTAIN, 2)
    }
    rivals = BELOW_THE_CAPTAIN[:-1]
    yield ["Bot", "Rating", *(LEVELS[rival].name for rival in rivals)]
    fitted = fit(duels, PINNED)
    for level in BELOW_THE_CAPTAIN:
        wins = (f"{duels[level, n].rate:.1%}" if (level, n) in duels else "" for n in rivals)
        rating = PINNED.get(level) or _with_interval(level, fitted, duels)
        yield [LEVELS[level].name, rating, *wins]


def summit(games: int, seed: int) -> Rows:
    """The Captain's rating, with the others pinned where they are, so that only it is replayed."""
    duels = {
        ("captain", level): first_score(["captain", level], PIRATE, games, seed).wins
        for level in BELOW_THE_CAPTAIN
    }
    pinned = {level: RUNGS[level].rating for level in BELOW_THE_CAPTAIN}
    yield ["The Captain against", "Wins"]
    for (_, level), wins in duels.items():
        yield [LEVELS[level].name, wins]
    with_the_bosun = {pair: wins for pair, wins in duels.items() if "bosun" in pair}
    for name, games_of in (("the Bosun", with_the_bosun), ("all seven", duels)):
        yield [f"Rating by {name}", _with_interval("captain", fit(games_of, pinned), games_of)]


def fit(duels: Duels, pinned: Mapping[str, float]) -> dict[str, float]:
    """The likeliest ratings: those by which each bot was expected to win as often as it did."""
    start = sum(pinned.values()) / len(pinned)
    points = {level: pinned.get(level, start) for pair in duels for level in pair}
    for _ in range(STEPS):
        for level in points:
            if level not in pinned:
                surplus, variance = _surprise(level, points, duels)
                points[level] += POINTS_PER_LOGIT * max(-1, min(1, surplus / variance))
    return points


def _surprise(level: str, points: Mapping[str, float], duels: Duels) -> tuple[float, float]:
    """How many more games `level` won than `points` expect, and the variance of that number."""
    surplus = variance = 0.0
    for (first, second), wins in duels.items():
        if level in (first, second):
            expected = 1 / (1 + exp((points[second] - points[first]) / POINTS_PER_LOGIT))
            surplus += (wins.count - expected * wins.games) * (1 if level == first else -1)
            variance += wins.games * expected * (1 - expected)
    return surplus, variance


def _with_interval(level: str, points: Mapping[str, float], duels: Duels) -> str:
    """The 95% interval, with every other rating taken as known."""
    _, variance = _surprise(level, points, duels)
    return f"{points[level]:.0f} ± {Z_95 * POINTS_PER_LOGIT / sqrt(variance):.0f}"
