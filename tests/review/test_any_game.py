"""Random games under random rules, with calls out of turn, as the pages would read them."""

import json
import re
from dataclasses import replace

import pytest

from games.engine import Bid
from games.rendering.narrator import reviews
from games.review.chapters import Chapter
from games.review.overview import Overview, work_out
from games.review.passing import PASS
from games.review.summary import review
from games.review.tells import tally
from tests.engine.playouts import NAMES, random_record, some_rules

NAMES_A_ONE = re.compile(r"one 1\b|\b1s\b|wild one")


@pytest.fixture(scope="module")
def records():
    return [
        random_record(replace(rules, dice=min(rules.dice, 2), rounds=4), 2 + number % 4, number)
        for number, rules in enumerate(some_rules(80))
    ]


def test_every_move_is_stored_and_told_with_only_the_choices_that_its_player_had(records):
    met = set()
    for record in records:
        game, stored = review(record), json.loads(json.dumps(work_out(record)))
        rules, overview = game.start.rules, Overview.unpack(stored["overview"])
        assert [*map(tuple, overview.marks_by_round[-1:])] == [game.end.marks] * rules.for_marks
        chapters = dict(stored["chapters"])
        for whole in game.rounds:
            first = whole.roll.index
            played = Chapter.from_json(rules, first, chapters[first]).round()
            told = [reviews.ending(played, NAMES)]
            for decision, fresh in zip(played.decisions, whole.decisions, strict=True):
                state, seat = decision.step.before, decision.step.entry.seat
                assert (decision.seat, decision.annotations) == (seat, fresh.annotations)
                legal = {*state.legal_bids(seat), *state.legal_calls(seat)}
                extra = {option.choice for option in fresh.others} - legal
                assert extra == (set() if seat == state.turn else {PASS})
                told += [reviews.move_with_odds(decision, NAMES), reviews.alternative(decision)]
                assert told[-2].startswith("Out of turn") == (seat != state.turn)
                if not isinstance(decision.made.choice, Bid) and seat != state.turn:
                    met.add(decision.made.choice)
            assert not (rules.stars and NAMES_A_ONE.search(" ".join(told)))
        met |= {rules.bid_order, rules.penalty, rules.least_opening}
    assert met >= {"liar", "exact", "stars", "ones_high", "loser_takes_mark", "above_players"}


def test_the_tells_count_the_calls_that_the_review_does(records):
    for record in records:
        assert tally(record, 0).get("calls", 0) == review(record).scores()[0].called


def test_a_review_that_was_stored_before_there_were_marks_is_still_read(records):
    overview = work_out(records[0])["overview"]
    released = {key: value for key, value in overview.items() if key != "marks_by_round"}
    assert Overview.unpack(released) == Overview.unpack(overview)
