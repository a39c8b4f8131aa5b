"""The coach, the review and the puzzles, asked about the same moments of random games."""

from dataclasses import replace

import pytest

from games.engine import PRESETS, Raise, apply, read_move, view
from games.records.record import Step, read_record
from games.review.coach import advise
from games.review.decisions import decision_at
from games.review.options import PASS
from games.review.puzzles import from_mistakes
from games.review.summary import review
from tests.engine.playouts import random_record, table_of


@pytest.fixture(scope="module", params=PRESETS)
def record(request):
    rules = replace(PRESETS[request.param].rules, dice=2, rounds=4)
    return random_record(rules, 3, list(PRESETS).index(request.param), leaving=0)


def suggestion(state, seat):
    """None if the coach would let the bid pass."""
    suggested = advise(view(table_of(state), seat)).suggested
    return suggested and read_move(suggested, seat)


def choice_of(move):
    return PASS if move is None else move.bid if isinstance(move, Raise) else move.kind


def test_the_review_never_faults_what_the_coach_suggests(record):
    for step in read_record(record).steps():
        state = step.after
        for seat in [state.turn, *state.interrupters] if state.hands else []:
            if move := suggestion(state, seat):
                followed = Step(step.index + 1, move, state, apply(state, move), {})
                decision = decision_at(record, followed)
                assert (decision.best, decision.sound, decision.mistake) == (True, True, False)


def test_the_move_that_the_review_calls_the_coachs_is_the_coachs(record):
    for step, decision in review(record).moves:
        if decision:
            named = decision.made if decision.best else decision.best_other
            assert named.choice == choice_of(suggestion(step.before, decision.seat))


def test_each_clear_mistake_is_a_puzzle_whose_answer_is_the_coachs_move(record):
    mistakes = [d for _, d in review(record).moves if d and d.mistake]
    puzzles = [puzzle for seat in range(3) for puzzle in from_mistakes(record, seat)]
    puzzles.sort(key=lambda puzzle: puzzle.move)
    assert mistakes
    for mistake, puzzle in zip(mistakes, puzzles, strict=True):
        assert (puzzle.move, puzzle.position) == (mistake.step.index, mistake.position)
        assert puzzle.offers[puzzle.played].choice == mistake.made.choice != puzzle.best.choice
        assert puzzle.best.choice == choice_of(suggestion(mistake.step.before, mistake.seat))
