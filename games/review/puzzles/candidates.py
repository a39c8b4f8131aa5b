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
SPARES = 1  # Wrong choices beyond those that are offered, on each side of the answer.

DEALS = 80  # On which each choice is played out.
ERRORS = 2  # There the best must lead by more than so many standard errors.


class Candidate(NamedTuple):
    ranking: Ranking
    place: int  # Of the answer among the offers.
    needed: list[Option]  # Whether to raise or to call is the question, so these must be offered.
    spare: list[Option]

    def line_ups(self) -> Iterator[list[Option]]:
        """Each set of offers that it could have, the most tempting first."""
        fixed = [self.ranking.best, *self.needed]
        for rest in combinations(self.spare, OFFERS - len(fixed)):
            options = in_order(self.ranking, [*fixed, *rest])
            impossible = sum(not option.plain for option in options)
            if options[self.place] == self.ranking.best and impossible <= 1:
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


def appraised(state: State, place: int) -> Candidate | None:
    """None unless its answer is clear, takes some thought, and can be offered in that place."""
    assert state.turn is not None
    ranking = Ranking(state, state.turn)
    best, *others = ranking.options
    needed = [option for option in others if not isinstance(option.choice, Bid)]
    if not isinstance(best.choice, Bid):
        needed += [option for option in others if isinstance(option.choice, Bid)][:1]
    if best.plain >= SURE or not all(map(ranking.is_clearly_worse, needed)):
        return None
    ordered = in_order(ranking, ranking.options)
    before, after = ordered[: ordered.index(best)], ordered[ordered.index(best) + 1 :]
    spare: list[Option] = []
    for side, places in ((before, place), (after, OFFERS - 1 - place)):
        if unfilled := max(0, places - sum(option in side for option in needed)):
            spare += islice(temptations(ranking, [*needed, *spare], side), unfilled + SPARES)
    candidate = Candidate(ranking, place, needed, spare)
    return candidate if any(candidate.line_ups()) else None


def confirmed(candidate: Candidate, rng: random.Random) -> Candidate | None:
    """With only those wrong choices that also lose to the best in play, beyond chance."""
    ranking, _place, needed, spare = candidate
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
    return candidate._replace(spare=[option for option in spare if option.choice in beaten])
