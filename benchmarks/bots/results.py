"""The tables in docs/bots.md and docs/captain.md.

python -m benchmarks.bots.results [TABLE...] [--games N] [--seed N]
"""

import random
import statistics

from tqdm import tqdm

from benchmarks.bots.best_response import ONE_DIE_VALUES, best_response
from benchmarks.bots.cost import cpu
from benchmarks.bots.ladder import habits, ladder
from benchmarks.bots.local_response import Cheat, bosun_strategy, rounds_won
from benchmarks.bots.ratings import ratings, summit
from benchmarks.bots.scoring import PLAIN, Rows, first_score, print_tables
from games.arena.matches import Match
from games.arena.players import Entrant
from games.arena.scores import Share, tally
from games.bots import choose
from games.bots.captain import book
from games.bots.captain.policy import strategy
from games.bots.captain.training import UNSEEN
from games.bots.position import Position
from games.engine import PRESETS, Rules, View
from games.engine.counting import count_hand

WORLD = ("calza", "stars", "chui-niu", "taenkeboks")  # The Captain never trained on these.
TRAINED = {slug: preset for slug, preset in PRESETS.items() if slug not in WORLD}


def bosun(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Deckhand", "Plain odds", "Three of plain odds", "Openings that are bluffs"]
    for slug, preset in TRAINED.items():
        rivals = (["deckhand"], [PLAIN], [PLAIN] * 3)
        scores = [first_score(["bosun", *others], preset.rules, games, seed) for others in rivals]
        yield [f"`{slug}`", *(score.wins for score in scores), _bluffs(preset.rules, seed)]


def duels(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Plain odds", "Bosun"]
    for slug, preset in PRESETS.items():
        pairs = (["captain", rival] for rival in (PLAIN, "bosun"))
        yield [f"`{slug}`", *(first_score(pair, preset.rules, games, seed).wins for pair in pairs)]


def fours(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Wins", "The liar"]
    for slug in ("pirate", "dudo", "snyd"):
        rules = PRESETS[slug].rules
        score = first_score(["captain", *["bosun"] * 3], rules, games, seed)
        yield [f"`{slug}`", score.wins, score.buys if rules.shedding else ""]


def world(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Player", "Against three of", "Wins", "Buys"]
    for slug in WORLD:
        rules = PRESETS[slug].rules
        for level, rival, name in [("bosun", PLAIN, "Plain odds"), ("captain", "bosun", "Bosun")]:
            score = first_score([level, *[rival] * 3], rules, games, seed)
            buys = score.buys if rules.for_marks else ""
            yield [f"`{slug}`", level.title(), name, score.wins, buys]


def unseen(games: int, seed: int) -> Rows:
    yield ["Settings", "Plain odds", "Bosun"]
    for settings in UNSEEN:
        rules = Rules.from_dict(settings | {"dice": 3})
        scores = [first_score(["captain", rival], rules, games, seed) for rival in (PLAIN, "bosun")]
        name = " ".join(f"{key}={value}".lower() for key, value in settings.items())
        yield [f"`{name}`", *(score.wins for score in scores)]


def values(games: int, seed: int) -> Rows:
    yield ["Rules", "Exact value", "The Captain opening gets at least", "Against it, at most"]
    for rules, value in ONE_DIE_VALUES.items():
        name = f"{rules.faces} faces{', wild ones' * (not rules.bid_ones)}{', stair' * rules.stair}"
        bounds = (-best_response(rules, strategy, 1), best_response(rules, strategy, 0))
        yield [name, *(f"{figure:z.4f}" for figure in (float(value), *bounds))]


def endgames(games: int, seed: int) -> Rows:
    """The game's value cancels out of the sum of both seats, which so bounds the gain in either."""
    yield ["Endgames", "Median gain", "Greatest gain"]
    gains = [
        sum(best_response(rules, strategy, seat) for seat in (0, 1))
        for rules in tqdm(book.endgames(), leave=False, disable=None)
    ]
    yield [len(gains), f"{statistics.median(gains):.4f}", f"{max(gains):.4f}"]


def cheat(games: int, seed: int) -> Rows:
    yield ["Ruleset", "Dice each", "Against the Captain", "Against the Bosun"]
    for slug in ("pirate", "classic", "spot-on"):
        for dice in (2, 5):
            rules, gains = PRESETS[slug].rules.changed({"dice": dice}), []
            for level, model in {"captain": strategy, "bosun": bosun_strategy}.items():
                rounds = rounds_won(level, Cheat(rules, model), games, seed)
                won = Share(sum(tqdm(rounds, total=games, leave=False, disable=None)), games)
                low, high = won.interval
                gains.append(f"{2 * won.rate - 1:+.2f} ± {high - low:.2f}")
            yield [f"`{slug}`", dice, *gains]


def _bluffs(rules: Rules, seed: int) -> str:
    """How often, in duels, it opens on a face of which it holds nothing."""
    empty = []

    def play(view: View, rng: random.Random) -> object:
        move, position = choose("bosun", view, rng), Position.of(view)
        if move["type"] == "bid" and not position.bids:
            wild = position.wild(move["face"])
            empty.append(not count_hand(rules, position.hand, move["face"], wild=wild))
        return move

    tally(Match([Entrant("bosun", play)] * 2, rules, 200, seed))
    return f"{statistics.mean(empty):.0%}"


# `cpu` comes first, to include loading the network and the book.
CAPTAIN = (cpu, duels, fours, unseen, values, endgames, cheat)
OTHERS = (bosun, world, ladder, habits, ratings, summit)
TABLES = {table.__name__: table for table in (*CAPTAIN, *OTHERS)}


if __name__ == "__main__":
    print_tables("the bots", TABLES, games=2400, seed=1)
