"""A log of a game aloud has only the last bid and the call of each round."""

import pytest

from games.engine import Bid, Controller
from games.review.chapters import Chapter
from games.review.summary import review
from games.review.tells import tally
from tests.review.stories import story

# Ones were bid, and then jack bid three 5s.
AFTER_ONES = story("15 55: 1 1 from 1, 3 5 from 1, liar", wild_ones="until_bid", aloud=True)


def test_earlier_ones_are_nobodys_decision_but_they_end_the_wilds():
    bid, call = review(AFTER_ONES).rounds[0].decisions
    assert (bid.seat, bid.bid, bid.made.read) == (1, Bid(3, 5), pytest.approx(11 / 36))
    assert (call.seat, call.made.read) == (0, pytest.approx(35 / 36))


@pytest.mark.parametrize("told", ["22 33: 4 6, liar from 1", "22 55: 1 5, liar from 1"])
def test_even_a_hopeless_move_has_no_alternative_and_no_mark(told):
    game = review(story(told, aloud=True))
    assert [(d.best_other, d.annotations) for d in game.rounds[0].decisions] == [(None, [])] * 2
    assert [(s.choices, s.bluffs, s.mistakes) for s in game.scores()] == [(0, 0, 0)] * 2


def test_luck_and_the_odds_of_calls_are_scored():
    anne, jack = review(AFTER_ONES).scores()
    assert (jack.luck, anne.luck) == (0.7, -1)
    assert (anne.called, anne.call_chances, jack.called) == (1, pytest.approx(35 / 36), 0)


def test_a_replay_has_no_turn_and_shows_only_the_last_bid():
    chapter, players = (
        Chapter.of(review(AFTER_ONES).moves),
        (Controller("anne"), Controller("jack")),
    )
    frames = map(chapter.frame, range(4))
    views = [frame.as_heard(frame.seen_by(None, players, "", "")) for frame in frames]
    assert [view["turn"] for view in views] == [None] * 4
    last = {"seat": 1, "quantity": 3, "face": 5}
    assert [view["round"]["bids"] for view in views] == [[], [], [last], [last]]


def test_it_gives_no_tells():
    assert tally(AFTER_ONES, 0) == {}
