"""Random games under random rules, with calls out of turn, as the pages would read them."""

import json
import re
from dataclasses import replace

import pytest

from games.engine import Bid
from games.rendering.narrator import reviews
from games.review.chapters import Chapter
from games.review.options import PASS
from games.review.overview import Overview, work_out
from games.review.summary import review
from games.review.tells import tally
from tests.engine.playouts import NAMES, random_record, some_rules

NAMES_A_ONE = re.compile(r"one 1\b|\b1s\b|wild one")


@pytest.fixture(scope="module")
def records():
    return [
        random_record(replace(rules, dice=min(rules.dice, 2), rounds=4), 2 + number % 4, number)
        for number, rules in enumerate(some_rules(40))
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
                assert (decision.made, decision.best_other) == (fresh.made, fresh.best_other)
                others = legal - {decision.made.choice} | ({PASS} if seat != state.turn else set())
                assert fresh.best_other.choice in others if others else not fresh.best_other
                told += [reviews.move_with_odds(decision, NAMES), reviews.alternative(decision)]
                assert told[-2].startswith("Out of turn") == (seat != state.turn)
                if not isinstance(decision.made.choice, Bid) and seat != state.turn:
                    met.add(decision.made.choice)
            assert not (rules.stars and NAMES_A_ONE.search(" ".join(told)))
        met |= {rules.bid_order, rules.penalty, rules.least_opening}
    assert met >= {"liar", "exact", "stars", "ones_high", "loser_takes_mark", "above_players"}


def test_the_tells_count_the_calls_and_bluffs_that_the_review_does(records):
    for record in records[:15]:
        counts, score = tally(record, 0), review(record).scores()[0]
        assert (counts.get("calls", 0), counts.get("bluffs", 0)) == (score.called, score.bluffs)
