"""The tables in docs/coach.md.

python -m benchmarks.bots.coach [TABLE...] [--games N] [--seed N]
"""

import random
import statistics
import time
from collections import defaultdict
from dataclasses import replace

from tqdm import tqdm

from benchmarks.bots.scoring import PLAIN, Rows, first_score, print_tables
from games.arena.matches import Match, roll
from games.arena.players import Entrant, find_entrant
from games.arena.scores import Share, tally
from games.arena.turns import after_next_move
from games.bots.position import Choice, Position, move_by
from games.engine import PRESETS, Controller, Rules, Table, View, apply, new_game
from games.review.appraisal import appraise

MAIN = ("pirate", "snyd", "classic")
BANDS = 5


def duels(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Deckhand", "Plain odds", "Bosun"]
    for slug in MAIN:
        rivals = ("deckhand", PLAIN, "bosun")
        yield [f"`{slug}`", *(_wins(slug, [rival], games, seed) for rival in rivals)]


def captain(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Captain"]
    for slug in MAIN:
        yield [f"`{slug}`", _wins(slug, ["captain"], games, seed)]


def presets(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Bosun"]
    for slug in PRESETS:
        if slug not in MAIN:
            yield [f"`{slug}`", _wins(slug, ["bosun"], games, seed)]


def tables(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Seats", "An even share", "Against Bosuns"]
    sizes = [("pirate", 3), ("spot-on", 4), ("calza", 4), ("stars", 4), ("chui-niu", 4)]
    for slug, size in [*sizes, ("pirate", 8)]:
        wins = _wins(slug, ["bosun"] * (size - 1), games, seed)
        yield [f"`{slug}`", size, f"{1 / size:.1%}", wins]


def calibration(games: int, seed: int) -> Rows:
    """Each "game" here is five rounds for each ruleset, with any number of dice in each cup."""
    yield ["Worth", "Plain odds", "Bosun", "Three Bosuns"]
    columns = []
    for rivals in ([PLAIN], ["bosun"], ["bosun"] * 3):
        bands, rng = defaultdict(list), random.Random(seed)
        for slug in tqdm(MAIN * 5 * games, unit=" rounds", leave=False, disable=None):
            if move := _a_move(PRESETS[slug].rules, rivals, rng):
                bands[min(BANDS - 1, int(move[0] * BANDS))].append(move)
        columns.append(bands)
    for band in range(BANDS):
        name = f"{100 * band // BANDS} to {100 * (band + 1) // BANDS}%"
        yield [name, *(_promised_and_won(bands[band]) for bands in columns)]


def cpu(games: int, seed: int) -> Rows:
    yield ["Table", "Moves", "Median, ms", "Slowest, ms"]
    for slug, size in [("pirate", 2), ("classic", 2), ("classic", 3), ("classic", 8)]:
        spent = _milliseconds(PRESETS[slug].rules, size, seed)
        name = f"`{slug}`, {size} seats"
        yield [name, len(spent), f"{statistics.median(spent):.1f}", f"{max(spent):.0f}"]


def _wins(slug: str, rivals: list[str], games: int, seed: int) -> Share:
    return first_score(["coach", *rivals], PRESETS[slug].rules, games, seed).wins


def _a_move(rules: Rules, rivals: list[str], rng: random.Random) -> tuple[float, bool] | None:
    """The worth of the coach's move at a set turn of a round, and whether it then won the round.

    Moves of one round share its outcome, so only one is taken. Its turn is picked beforehand,
    since how many turns a round had says something of how it ended.
    """
    worths, turn = [], rng.randrange(2)

    def decide(position: Position, legal: list[Choice], _: random.Random) -> Choice:
        best = appraise(position, legal)[0]
        worths.append(best.worth)
        return best.choice

    coach = Entrant("coach", lambda view, rng: move_by(decide, view, rng))
    seated = [coach, *map(find_entrant, rivals)]
    players = tuple(Controller(entrant.name, bot=entrant.name) for entrant in seated)
    dice = tuple(rng.randint(1, rules.dice) for _ in seated)
    state = replace(new_game(rules, len(seated)), dice=dice, turn=rng.randrange(len(seated)))
    state = apply(state, roll(state, rng))
    while state.hands:
        state = after_next_move(Table(state, players), seated, rng, game=1)
    assert state.reveal
    return (worths[turn], state.reveal.loser != 0) if turn < len(worths) else None


def _promised_and_won(moves: list[tuple[float, bool]]) -> str:
    if len(moves) < 20:
        return "Too few"
    worths, wins = zip(*moves, strict=True)
    return f"{statistics.mean(worths):.0%} → {Share(sum(wins), len(wins))}"


def _milliseconds(rules: Rules, size: int, seed: int) -> list[float]:
    coach, spent = find_entrant("coach"), []

    def play(view: View, rng: random.Random) -> object:
        start = time.process_time()
        move = coach.play(view, rng)
        spent.append(1000 * (time.process_time() - start))
        return move

    rivals = [find_entrant("bosun")] * (size - 1)
    tally(Match([Entrant("coach", play), *rivals], rules, 16 // size, seed))
    return spent


TABLES = {t.__name__: t for t in (cpu, duels, captain, presets, tables, calibration)}


if __name__ == "__main__":
    print_tables("the coach", TABLES, games=100, seed=2000)
