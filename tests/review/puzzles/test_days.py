import json
import random
from collections import Counter

import pytest

from games.bots.reading import TRUSTING, USUAL, WARY
from games.engine import PRESETS, Raise, State, read_move, view
from games.review.appraisal import appraise
from games.review.coach import advise
from games.review.puzzles import FULL_SCORE, Puzzle, candidates, days, make_day
from games.review.puzzles.plans import Plan, fallbacks, plan_day
from games.review.puzzles.trials import Lead
from games.review.ranking import MARGIN
from tests.engine.playouts import table_of


@pytest.fixture(scope="module")
def day():
    return make_day("a day")


def state_of(position):
    seats = range(len(position.dice))
    hands = tuple(position.hand if seat == position.seat else () for seat in seats)
    places = (None,) * len(seats)
    return State(position.rules, position.dice, places, position.seat, 1, hands, position.bids)


def test_a_day_has_five_puzzles_from_different_rules_and_tables(day):
    assert [len(puzzle.offers) for puzzle in day] == [4] * 5
    assert {puzzle.preset for puzzle in day} == {"pirate", "classic", "snyd", "dudo"}
    assert all(puzzle.position.rules == PRESETS[puzzle.preset].rules for puzzle in day)
    assert {len(puzzle.names) for puzzle in day} >= {2, 3}
    assert {puzzle.best.choice == "liar" for puzzle in day} == {True, False}


def test_the_puzzles_in_which_plain_odds_mislead_come_last(day):
    misleading = [any(o.plain > p.best.plain + days.MISLEADING for o in p.offers) for p in day]
    assert misleading == sorted(misleading)
    assert set(misleading) == {True, False}


def test_the_answer_is_the_coachs_move_and_no_legal_move_is_better(day):
    for puzzle in day:
        state, seat = state_of(puzzle.position), puzzle.position.seat
        move = read_move(advise(view(table_of(state), seat)).suggested, seat)
        assert puzzle.best.choice == (move.bid if isinstance(move, Raise) else move.kind)
        legal = [*state.legal_bids(seat), *state.legal_calls(seat)]
        assert puzzle.best.worth == max(each.worth for each in appraise(puzzle.position, legal))
        assert [o.choice for o in puzzle.offers[:-1]] == [
            choice for choice in legal if choice in {o.choice for o in puzzle.offers[:-1]}
        ]


@pytest.mark.parametrize("reader", [USUAL, TRUSTING, WARY])
def test_the_answer_leads_by_the_margin_however_far_the_bids_are_trusted(day, reader):
    for puzzle in day:
        best, second, *_ = appraise(puzzle.position, [o.choice for o in puzzle.offers], reader)
        assert best.choice == puzzle.best.choice
        assert best.worth - second.worth >= MARGIN


def test_only_the_answer_scores_over_half_and_scores_follow_worth(day):
    for puzzle in day:
        *rest, top = [offer.score for offer in sorted(puzzle.offers, key=lambda o: o.worth)]
        assert (rest, top) == (sorted(rest), FULL_SCORE)
        assert 0 <= rest[0] <= rest[-1] <= FULL_SCORE / 2


def test_a_day_comes_back_from_json_as_it_was(day):
    assert [Puzzle.from_dict(json.loads(json.dumps(p.as_dict()))) for p in day] == day


def test_a_seed_gives_the_same_puzzles_every_time(day):
    (first,) = make_day("a day", count=1)
    assert [puzzle.position for puzzle in day].count(first.position) == 1


def test_only_what_loses_in_play_beyond_chance_stays_on_offer(day, monkeypatch):
    candidate = candidates.appraised(state_of(day[0].position), day[0].offers.index(day[0].best))
    (needed, *_), (spare, *rest) = candidate.needed, candidate.spare

    def confirmed(doubtful):
        def leads(position, best, others, *_):
            return [Lead(0.11 if choice == doubtful.choice else 0.2, 0.06) for choice in others]

        monkeypatch.setattr(candidates, "leads", leads)
        return candidates.confirmed(candidate, random.Random())

    assert confirmed(spare).spare == rest
    assert confirmed(needed) is None


def test_no_place_among_the_offers_is_worth_always_picking():
    plans = [plan_day(random.Random(seed)) for seed in range(400)]
    places = Counter(plan.answer for day in plans for plan in day)
    assert max(places.values()) < places.total() / 3


def test_each_answer_is_where_it_was_planned_however_hard_that_is(day):
    planned = sorted(plan.answer for plan in plan_day(random.Random("a day")))
    assert sorted(puzzle.offers.index(puzzle.best) for puzzle in day) == planned
    assert {easier.answer for easier in fallbacks(Plan("dudo", 3, 2, misleading=True))} == {2}
