import pytest

from games.rendering.narrator.reviews import alternative
from games.review.decisions import Annotation
from games.review.passing import PASS
from games.review.summary import review
from games.review.tells import tally
from tests.review.stories import story


def last(told, **settings):
    return review(story(told, **settings)).rounds[-1].decisions[-1]


@pytest.mark.parametrize(
    ("told", "chance", "annotations"),
    [
        ("5 5 3 4: 2 5, liar from 2", 0.93, [Annotation.UNLUCKY]),
        ("22 22 34 34: 2 5, liar from 2", 0.74, []),
        ("2 2 3 4: 1 5, liar from 2", 0.58, [Annotation.LUCKY]),
        ("5222 2222 3434 3434: 1 5, liar from 2", 0.11, [Annotation.MISTAKE]),
    ],
)
def test_at_four_seats_liar_must_win_three_times_in_four_to_beat_passing(told, chance, annotations):
    call = last(told, liar_by="anyone")
    assert (call.seat, round(call.made.chance, 2), call.annotations) == (2, chance, annotations)
    assert alternative(call) == (
        "Best other choice: let the bid pass. To beat that, the call needed over 75%."
    )


def test_odds_that_are_rash_out_of_turn_are_sound_on_turn():
    assert last("2 3 2 4: 1 5, liar", liar_by="anyone").sound


def test_the_round_is_the_callers_and_not_that_of_the_player_on_turn():
    record = story("2 2 3 4: 1 5, liar from 2", liar_by="anyone")
    assert [(score.calls, score.won) for score in review(record).scores()] == [
        *((1, 0), (0, 0), (1, 1), (0, 0))
    ]
    assert [tally(record, seat).get("calls_right") for seat in (1, 2)] == [None, 1]


def test_the_other_call_is_a_choice_only_if_it_is_allowed_and_pays():
    spot_on = {"preset": "spot-on", "exact_by": "anyone"}
    unlikely, likely = (f"22 22 34: {quantity} 5, exact from 2" for quantity in (3, 1))
    assert last(unlikely, **spot_on).others == [(PASS, 0.5)]
    assert last(unlikely, **spot_on, liar_by="anyone").best_other.choice == "liar"
    assert last(likely, **spot_on, liar_by="anyone").others == [(PASS, 0.5)]


def test_calza_with_a_full_cup_can_only_lose():
    call = last("22 22 34: 1 5, exact from 2", preset="calza")
    assert call.mistake
    assert alternative(call).endswith("A full cup had no die to win back.")


def test_spot_on_is_no_choice_on_turn_where_only_others_may_call_it():
    def choices(preset):
        return {option.choice for option in last("22 22 34: 1 5, 2 5", preset=preset).others}

    assert choices("dudo") - choices("calza") == {"exact"}
