"""The ladder's two promises: each bot beats the one below, and punishing its habit pays."""

from dataclasses import replace
from itertools import pairwise

from benchmarks.bots.scoring import PLAIN, Rows, first_score
from games.arena.players import Entrant
from games.bots import LEVELS
from games.bots.bosun import BLUFFS
from games.bots.habits import Spreads
from games.bots.position import Choice, Position
from games.bots.sailors import SAILORS, Sailor
from games.engine import PRESETS

PIRATE = PRESETS["pirate"].rules
BELOW_THE_CAPTAIN = [level for level in LEVELS if level != "captain"]
# These are within a few points of the bot below, so they need more games to show it.
CLOSE = {("navigator", "pirate"), ("navigator", "classic")}
CLOSE_GAMES = 5  # Times as many.


def ladder(games: int, seed: int) -> Rows:
    slugs = ("pirate", "snyd", "classic")
    yield ["Bot", "Against", *(f"`{slug}`" for slug in slugs)]
    for lower, higher in pairwise(BELOW_THE_CAPTAIN):
        scores = []
        for slug in slugs:
            played = games * CLOSE_GAMES if (higher, slug) in CLOSE else games
            scores.append(first_score([higher, lower], PRESETS[slug].rules, played, seed))
        yield [LEVELS[higher].name, LEVELS[lower].name, *(score.wins for score in scores)]


def habits(games: int, seed: int) -> Rows:
    yield ["Against", "Plain odds", "Punisher", "Plain odds, control", "Punisher, control"]
    for level in BELOW_THE_CAPTAIN:
        pairs = [
            [player, rival]
            for rival in (level, control(level))
            for player in (PLAIN, f"benchmarks.bots.punishers:{level}")
        ]
        yield [LEVELS[level].name, *(first_score(p, PIRATE, games, seed).wins for p in pairs)]


def control(level: str) -> str | Entrant:
    """The nearest bot to `level` that lacks its habit."""
    if level == "deckhand":
        return "bosun"
    if level == "bosun":
        twin = Sailor(_no_habit, heed=0, error=0, bluffs=BLUFFS, slips=0)
    else:
        # One that never bluffs lacks its habit only once it does.
        twin = replace(SAILORS[level], habit=_no_habit, bluffs=SAILORS[level].bluffs or BLUFFS)
    return Entrant("control", twin.play)


def _no_habit(position: Position, legal: list[Choice], spreads: Spreads) -> list[Choice]:
    return legal
