"""What a day's puzzles should be like, so that they vary and no one way of choosing does well."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.review.puzzles.offers import OFFERS

A_DAY = 5
RULESETS = ("pirate", "classic", "snyd", "dudo")
LAST_RESORTS = RULESETS * 5  # Tried in turn for a plan that finds nothing in its own ruleset.
CALL = OFFERS - 1  # Where "liar" is among the offers.


class Plan(NamedTuple):
    preset: str
    players: int
    answer: int  # Where the best choice is among the offers.
    misleading: bool  # Whether the plain odds must favour a wrong choice.


def plan_day(rng: random.Random) -> list[Plan]:
    presets = [*RULESETS, rng.choice(RULESETS[:2])]
    players = rng.sample([2, 2, 2, 3, rng.choice([3, 4])], A_DAY)
    answers = _answers(players, rng)
    # The bids seldom make a call better than it looks, so these are sought among the raises.
    lures = rng.sample([slot for slot, answer in enumerate(answers) if answer != CALL], 2)
    return list(map(Plan, presets, players, answers, (slot in lures for slot in range(A_DAY))))


def fallbacks(plan: Plan) -> Iterator[Plan]:
    """The plan, then easier ones. None moves the answer, which would favour the first place."""
    yield plan
    yield (plan := plan._replace(misleading=False))
    yield (plan := plan._replace(players=2))
    for preset in LAST_RESORTS:
        yield plan._replace(preset=preset)


def _answers(players: Sequence[int], rng: random.Random) -> list[int]:
    """No place more than twice, and a call in at least one duel, where they are easily found."""
    while True:
        answers = rng.choices(range(OFFERS), k=A_DAY)
        if (2, CALL) in zip(players, answers, strict=True) and max(Counter(answers).values()) <= 2:
            return answers
