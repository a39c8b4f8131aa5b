import json
from datetime import UTC, datetime, timedelta

import pytest

from games.review.tells import tally, tells
from tests.review.stories import story


def rates(*tallies):
    return {str(rate.label): (rate.times, rate.of) for rate in tells(tallies).rates}


def timed_raise(seconds, *, bluff):
    record = story(f"22334 55612: 1 2, 2 {4 if bluff else 5}")
    for entry, delay in zip(record["log"], (0, 30, 30 + seconds), strict=True):
        entry["at"] = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=delay)).isoformat()
    return tally(record, 1)


def test_each_tell_comes_with_its_sample_size():
    record = story(
        "55234 66123: 2 5, 2 6, 4 5, liar",
        "5523 66123: 2 6, 3 6, liar",
        "5523 6612: 1 6, liar",
    )
    assert rates(tally(record, 0)) == {
        "You bluff": (2, 3),
        "Your bluffs are called": (1, 2),
        "Your calls are right": (1, 2),
        "You open on your best face": (1, 2),
    }


def test_tallies_are_json_and_add_up_over_games():
    counts = json.loads(json.dumps(tally(story("55234 66123: 2 6, liar"), 0)))
    assert tells([counts] * 3).games == 3
    assert rates(*[counts] * 3)["Your bluffs are called"] == (3, 3)


def test_moves_by_the_clock_or_a_stand_in_are_not_yours():
    assert tally(story("55234 66123: 1 1 by clock, 2 6, liar by bot"), 0) == {"games": 1}


def test_a_hand_with_no_best_face_says_nothing_about_openings():
    assert rates(tally(story("12 34: 1 5", preset="snyd"), 0))["You open on your best face"] == (
        0,
        0,
    )


def test_with_no_games_there_are_no_rates():
    assert [rate.share for rate in tells([]).rates] == [None] * 4


@pytest.mark.parametrize(
    ("bluffs", "honest", "timing"),
    [
        ([6, 8] * 5, [2, 3] * 5, "You take longer when you lie."),
        ([1, 2] * 5, [4, 5] * 5, "You are quicker when you lie."),
        ([2, 3] * 5 + [200], [2, 3] * 5, "Your timing gives nothing away so far."),
        ([3] * 10, [3] * 13, "Your timing gives nothing away so far."),
        ([9] * 9, [2] * 50, "It is too early to say whether you take longer when you lie."),
    ],
)
def test_timing_is_a_tell_only_beyond_chance(bluffs, honest, timing):
    tallies = [timed_raise(seconds, bluff=True) for seconds in bluffs]
    tallies += [timed_raise(seconds, bluff=False) for seconds in honest]
    assert str(tells(tallies).timing) == timing


def test_a_raise_is_timed_from_the_bid_before_unless_the_game_was_paused():
    pace = tells([timed_raise(seconds, bluff=True) for seconds in (2, 8, 3600)]).bluffing
    assert (pace.raises, pace.seconds) == (2, pytest.approx(4))
