"""A day's puzzles: a search through games between bots for a position to suit each plan."""

import random
from typing import NamedTuple

from games.engine import PRESETS
from games.review.options import Option
from games.review.puzzles.candidates import Candidate, appraised, confirmed, is_promising
from games.review.puzzles.offers import puzzle_of
from games.review.puzzles.plans import A_DAY, Plan, fallbacks, plan_day
from games.review.puzzles.positions import positions
from games.review.puzzles.puzzle import Puzzle
from games.review.ranking import Ranking

NAMES = ("Anne", "Jack", "Mary", "Will", "Grace", "Edward", "Ching", "Henry")
MISLEADING = 0.05  # Plain odds mislead if they make a wrong choice likelier by more than this.

# Effort is counted in positions, and not in time, so that a seed always gives the same day.
APPRAISAL, TRIAL = 20, 400  # What each of these counts as.
PATIENCE = 3600  # After so much effort, a plan gives way to an easier one.


class LineUp(NamedTuple):
    ranking: Ranking
    options: list[Option]

    @property
    def misleading(self) -> bool:
        return any(each.plain > self.ranking.best.plain + MISLEADING for each in self.options)

    @property
    def ease(self) -> tuple[bool, float]:
        worths = sorted(option.worth for option in self.options)
        return not self.misleading, worths[-1] - worths[-2]


def make_day(seed: str, count: int = A_DAY) -> list[Puzzle]:
    """Easier first. The same seed gives the same puzzles, until the appraisal is changed."""
    rng = random.Random(seed)
    found = [_search(plan, rng) for plan in plan_day(rng)[:count]]
    found.sort(key=lambda line_up: line_up.ease, reverse=True)
    return [
        puzzle_of(ranking, options, rng.sample(NAMES, len(ranking.position.dice)))
        for ranking, options in found
    ]


def _search(plan: Plan, rng: random.Random) -> LineUp:
    for easier in fallbacks(plan):
        if found := _search_for_a_while(easier, rng):
            return found
    raise LookupError(f"No position has a clear answer for {plan}.")


def _search_for_a_while(plan: Plan, rng: random.Random) -> LineUp | None:
    states, effort = positions(PRESETS[plan.preset].rules, plan.players, rng), 0
    while effort < PATIENCE:
        effort += 1
        if not is_promising(state := next(states), plan):
            continue
        effort += APPRAISAL
        if (candidate := appraised(state, plan.answer)) and _line_up(candidate, plan):
            effort += TRIAL
            if (sure := confirmed(candidate, rng)) and (found := _line_up(sure, plan)):
                return found
    return None


def _line_up(candidate: Candidate, plan: Plan) -> LineUp | None:
    """The most tempting that suits the plan."""
    line_ups = (LineUp(candidate.ranking, options) for options in candidate.line_ups())
    return next((each for each in line_ups if each.misleading or not plan.misleading), None)
