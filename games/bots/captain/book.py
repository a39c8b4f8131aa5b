"""The solved endgames: one die against one, under every set of rules that there can be."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.endgame import solve
from games.bots.captain.endgame_tree import choices, most_bids
from games.bots.position import Choice, Position
from games.engine import InvalidRules, Rules
from games.engine.settings import SETTINGS

BOOK = Path(__file__).with_name("endgames.npz")
RELEVANT_SETTINGS = (
    *("faces", "bid_order", "wild_ones", "bid_ones"),
    *("stair", "exact_call", "least_opening"),
)


def endgames() -> list[Rules]:
    """One set of rules for each way that the last round can differ."""
    found: dict[str, Rules] = {}
    for values in product(*(SETTINGS[key].choices for key in RELEVANT_SETTINGS)):
        with suppress(InvalidRules):
            rules = Rules.from_dict(dict(zip(RELEVANT_SETTINGS, values, strict=True), dice=1))
            found.setdefault(_page_name(rules), rules)
    return list(found.values())


def write(path: Path, games: Iterable[Rules]) -> None:
    pages = {_page_name(rules): solve(rules) for rules in games}
    np.savez_compressed(path, allow_pickle=False, **pages)


@lru_cache(maxsize=32)
def page(rules: Rules) -> Array:
    with np.load(BOOK, allow_pickle=False) as book:
        listing: Array = book[_page_name(rules)]
    return listing


def shares(position: Position, legal: list[Choice], die: int) -> list[int]:
    """How much weight each legal move gets. All nought where the book has nothing to say."""
    numbered = choices(position.rules)
    bids = [numbered.index(made.bid) for made in position.bids]
    # After `most_bids` the Captain must call. The book does not list that call, so the position
    # counts as known if the book lists the bid that the Captain made before it.
    spent = len(bids) // 2 == most_bids(position.rules, len(bids) % 2)
    histories, dice, moves, weights = page(position.rules)
    here = (histories == sum(1 << bid for bid in (bids[:-2] if spent else bids))) & (dice == die)
    listed = dict(zip(moves[here].tolist(), weights[here].tolist(), strict=True))
    if spent:
        return [choice == "liar" and bids[-2] in listed for choice in legal]
    return [listed.get(numbered.index(choice), 0) for choice in legal]


def _page_name(rules: Rules) -> str:
    settings = rules.settings() | {"exact_call": "exact" in choices(rules)}
    return "-".join(str(settings[key]) for key in RELEVANT_SETTINGS)
