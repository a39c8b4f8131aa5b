"""A day's puzzles: a search through games between bots for a position to suit each plan."""

import random
from itertools import islice
from typing import NamedTuple

from games.engine import PRESETS
from games.review.options import Option
from games.review.puzzles.candidates import Candidate, appraised, confirmed, is_promising
from games.review.puzzles.offers import puzzle_of
from games.review.puzzles.plans import A_DAY, Plan, plan_day
from games.review.puzzles.positions import positions
from games.review.puzzles.puzzle import Puzzle
from games.review.ranking import Ranking

NAMES = ("Anne", "Jack", "Mary", "Will", "Grace", "Edward", "Ching", "Henry")
MISLEADING = 0.05  # Plain odds mislead if they make a wrong choice likelier by more than this.

# Effort is counted in positions, and not in time, so that a seed always gives the same day.
APPRAISAL, TRIAL = 20, 400  # What each of these counts as.
PATIENCE = 1200  # After each so much effort, a puzzle may differ from its plan in one more way.
GIVING_UP = 50_000  # Positions.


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

    def misses(self, plan: Plan) -> int:
        misplaced = self.options[plan.answer] != self.ranking.best
        return misplaced + (plan.misleading and not self.misleading)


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
    waiting: list[Candidate] = []
    effort = slack = 0
    for state in islice(positions(PRESETS[plan.preset].rules, plan.players, rng), GIVING_UP):
        effort += 1
        due: list[Candidate] = []
        if is_promising(state, plan if slack < 2 else plan._replace(answer=0, misleading=False)):
            effort += APPRAISAL
            due += filter(None, [appraised(state)])
        if effort // PATIENCE > slack:
            slack, due, waiting = slack + 1, waiting + due, []
        for candidate in due:
            if not _nearest(candidate, plan, slack):
                waiting.append(candidate)
            elif (sure := confirmed(candidate, rng)) and (found := _nearest(sure, plan, slack + 1)):
                return found
            else:
                effort += TRIAL
    raise LookupError(f"No position has a clear answer for {plan}.")


def _nearest(candidate: Candidate, plan: Plan, slack: int) -> LineUp | None:
    """Of its line-ups that differ from the plan in no more than so many ways."""
    line_ups = (LineUp(candidate.ranking, options) for options in candidate.line_ups())
    near = (line_up for line_up in line_ups if line_up.misses(plan) <= slack)
    return min(near, key=lambda line_up: line_up.misses(plan), default=None)
