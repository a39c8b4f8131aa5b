"""Who sits where in a round, as a pure function."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Form(NamedTuple):
    """What the rounds so far say about one player."""

    player: int
    points: int = 0
    met: Mapping[int, int] = {}  # How often they have sat with each other player.
    openings: int = 0
    byes: int = 0


class Seating(NamedTuple):
    tables: list[list[int]]  # The leaders' table first, and at each the opener first.
    bye: int | None


def seat(forms: Sequence[Form], table_size: int, rng: random.Random) -> Seating:
    """For two players or more."""
    order = sorted(rng.sample(forms, len(forms)), key=lambda form: -form.points)
    bye = None
    if table_size == 2 and len(order) % 2:
        bye = min(reversed(order), key=lambda form: form.byes)
        order.remove(bye)
    count = math.ceil(len(order) / table_size)
    cuts = [len(order) * n // count for n in range(count + 1)]
    tables = [sorted(order[a:b], key=lambda f: f.openings) for a, b in pairwise(cuts)]
    return Seating([[f.player for f in table] for table in tables], bye.player if bye else None)
