"""A day's puzzles: a plan that makes them varied, and a search for a position to suit each part."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from games.engine import PRESETS, Bid, State
from games.review.puzzles.offers import OFFERS, plain_favourite, puzzle_of, shortlist
from games.review.puzzles.positions import positions
from games.review.puzzles.puzzle import Puzzle
from games.review.ranking import Option, Ranking

A_DAY = 5
NAMES = ("Anne", "Jack", "Mary", "Will", "Grace", "Edward", "Ching", "Henry")
RULESETS = ("pirate", "classic", "snyd", "dudo")
CALL = OFFERS - 1  # Where "liar" is among the offers.

MOST_BIDS = 6  # More would not be read on a phone.
SURE = 0.97  # An answer that is this likely by one's own hand needs no thought.
TEMPTING = 0.3  # At least one wrong choice must be this likely by one's own hand.
PATIENCE = 120  # Positions. After so many, the nearest to the plan will do.
GIVING_UP = 3000


class Plan(NamedTuple):
    preset: str
    players: int
    answer: int  # Where the best choice is among the offers.
    misleading: bool  # Whether the plain odds favour a wrong choice.


class Candidate(NamedTuple):
    ranking: Ranking
    options: list[Option]

    @property
    def misleading(self) -> bool:
        return plain_favourite(self.options).plain > self.ranking.best.plain + 0.01

    @property
    def ease(self) -> tuple[bool, float]:
        worths = sorted(option.worth for option in self.options)
        return not self.misleading, worths[-1] - worths[-2]

    def misses(self, plan: Plan) -> int:
        misplaced = self.options[plan.answer] != self.ranking.best
        return 2 * misplaced + (self.misleading != plan.misleading)


def make_day(seed: str, count: int = A_DAY) -> list[Puzzle]:
    """Easier first. The same seed gives the same puzzles, until the appraisal is changed."""
    rng = random.Random(seed)
    found = [_search(plan, rng) for plan in _plans(rng)[:count]]
    found.sort(key=lambda candidate: candidate.ease, reverse=True)
    return [
        puzzle_of(ranking, options, rng.sample(NAMES, len(ranking.position.dice)))
        for ranking, options in found
    ]


def _plans(rng: random.Random) -> list[Plan]:
    presets = [*RULESETS, rng.choice(RULESETS[:2])]
    players = rng.sample([2, 2, 3, 4, rng.choice([2, 3])], A_DAY)
    misleading = rng.sample([True, True, False, False, False], A_DAY)
    return list(map(Plan, presets, players, _answers(rng), misleading))


def _answers(rng: random.Random) -> Sequence[int]:
    """At least one call, and no place more than twice."""
    while True:
        answers = rng.choices(range(OFFERS), k=A_DAY)
        if CALL in answers and max(Counter(answers).values()) <= 2:
            return answers


def _search(plan: Plan, rng: random.Random) -> Candidate:
    nearest: Candidate | None = None
    for tried, state in enumerate(islice(_readable(plan, rng), GIVING_UP)):
        if (found := _candidate(state)) and not (
            nearest and nearest.misses(plan) <= found.misses(plan)
        ):
            nearest = found
        if nearest and (tried >= PATIENCE or not nearest.misses(plan)):
            return nearest
    raise LookupError(f"No position has a clear answer for {plan}.")


def _readable(plan: Plan, rng: random.Random) -> Iterator[State]:
    for state in positions(PRESETS[plan.preset].rules, plan.players, rng):
        assert state.turn is not None
        if len(state.bids) <= MOST_BIDS and state.dice[state.turn] > 1 and not state.palifico:
            yield state


def _candidate(state: State) -> Candidate | None:
    """None unless its answer is clear, and takes some thought."""
    assert state.turn is not None
    ranking = Ranking(state, state.turn)
    best, *others = ranking.options
    if best.plain >= SURE or not others:
        return None
    # The question is whether to raise or to call, so the best way to do each must be on offer.
    rivals = [option for option in others if not isinstance(option.choice, Bid)]
    if not isinstance(best.choice, Bid):
        rivals = others[:1]
    if not all(map(ranking.is_clearly_worse, rivals)):
        return None
    options = shortlist(ranking)
    tempting = any(option.plain >= TEMPTING for option in options if option != best)
    return Candidate(ranking, options) if len(options) == OFFERS and tempting else None
