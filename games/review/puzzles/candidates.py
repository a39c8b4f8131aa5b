"""Whether a position makes a good puzzle, asked in three steps, each dearer than the last."""

import random
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from games.engine import Bid, State
from games.review.appraisal import read_chance
from games.review.options import Option, plain_chance, position_of
from games.review.puzzles.offers import OFFERS, in_order, temptations
from games.review.puzzles.plans import CALL, Plan
from games.review.puzzles.trials import leads
from games.review.ranking import Ranking

MOST_BIDS = 5  # More are a chore to read, and slow to play out.
SURE = 0.95  # An answer that is this likely by one's own hand needs no thought.
TEMPTING = 0.2  # By one's own hand, "liar" must be this likely,
LURING = 0.45  # or this likely where plain odds are to mislead.
POOR_CALL, GOOD_CALL = 0.3, 0.6  # By the bids. Between them, the answer is seldom clear.
SPARES = 2  # Wrong choices beyond those that are offered.

DEALS = 80  # On which each choice is played out.
ERRORS = 2  # There the best must lead by more than so many standard errors.


class Candidate(NamedTuple):
    ranking: Ranking
    needed: list[Option]  # Whether to raise or to call is the question, so these must be offered.
    spare: list[Option]

    def line_ups(self) -> Iterator[list[Option]]:
        """Each set of offers that it could have, the most tempting first."""
        fixed = [self.ranking.best, *self.needed]
        for rest in combinations(self.spare, OFFERS - len(fixed)):
            options = in_order(self.ranking, [*fixed, *rest])
            if sum(not option.plain for option in options) <= 1:
                yield options


def is_promising(state: State, plan: Plan) -> bool:
    assert state.turn is not None
    if len(state.bids) > MOST_BIDS or state.dice[state.turn] == 1 or state.palifico:
        return False
    position = position_of(state, state.turn)
    if not (LURING if plan.misleading else TEMPTING) <= plain_chance(position, "liar") < SURE:
        return False
    call = read_chance(position, "liar")
    return call > GOOD_CALL if plan.answer == CALL else call < POOR_CALL


def appraised(state: State) -> Candidate | None:
    """None unless its answer is clear, and takes some thought."""
    assert state.turn is not None
    ranking = Ranking(state, state.turn)
    best, *others = ranking.options
    needed = [option for option in others if not isinstance(option.choice, Bid)]
    if not isinstance(best.choice, Bid):
        needed += [option for option in others if isinstance(option.choice, Bid)][:1]
    if best.plain >= SURE or not all(map(ranking.is_clearly_worse, needed)):
        return None
    spare = islice(temptations(ranking, needed), OFFERS - 1 - len(needed) + SPARES)
    return Candidate(ranking, needed, list(spare))


def confirmed(candidate: Candidate, rng: random.Random) -> Candidate | None:
    """With only those wrong choices that also lose to the best in play, beyond chance."""
    ranking, needed, spare = candidate
    tried = {option.choice for option in (ranking.best, *needed, *spare)}
    best, *others = (each.choice for each in ranking.appraisals if each.choice in tried)
    if not (found := leads(ranking.position, best, others, DEALS, rng)):
        return None
    beaten = {
        choice
        for choice, lead in zip(others, found, strict=True)
        if lead.mean > ERRORS * lead.error
    }
    if not all(option.choice in beaten for option in needed):
        return None
    return Candidate(ranking, needed, [option for option in spare if option.choice in beaten])
