import pytest

from games.rendering.narrator.reviews import alternative
from games.review.decisions import Annotation
from games.review.options import PASS
from games.review.ranking import Ranking
from games.review.summary import review
from games.review.tells import tally
from tests.review.stories import story


def last(told, **settings):
    return review(story(told, **settings)).rounds[-1].decisions[-1]


@pytest.mark.parametrize(
    ("told", "annotations"),
    [
        ("22 22 34 34: 7 5, liar from 2", []),
        ("2222 2222 3434 3434: 1 5, liar from 2", [Annotation.MISTAKE, Annotation.LUCKY]),
        ("5222 2222 3434 3434: 1 5, liar from 2", [Annotation.MISTAKE]),
    ],
)
def test_liar_is_weighed_against_letting_the_bid_pass(told, annotations):
    call = last(told, liar_by="anyone")
    assert (call.seat, call.best_other.choice, call.annotations) == (2, PASS, annotations)
    assert "let the bid pass, worth " in alternative(call)


def test_odds_that_are_rash_out_of_turn_are_sound_on_turn():
    assert last("2 2 2 2: 1 6, liar", liar_by="anyone").shortfall < (
        last("2 2 2 2: 1 6, liar from 2", liar_by="anyone").shortfall
    )


def test_the_round_is_the_callers_and_not_that_of_the_player_on_turn():
    record = story("2 2 3 4: 1 5, liar from 2", liar_by="anyone")
    assert [(score.calls, score.won) for score in review(record).scores()] == [
        *((1, 0), (0, 0), (1, 1), (0, 0))
    ]
    assert [tally(record, seat).get("calls_right") for seat in (1, 2)] == [None, 1]


def test_the_other_call_is_a_choice_only_if_it_is_allowed():
    told, spot_on = "22 22 34: 5 5, exact from 2", {"preset": "spot-on", "exact_by": "anyone"}
    assert last(told, **spot_on).best_other.choice == PASS
    assert last(told, **spot_on, liar_by="anyone").best_other.choice == "liar"


def test_calza_with_a_full_cup_can_only_lose():
    call = last("22 22 34: 1 5, exact from 2", preset="calza")
    assert call.mistake
    assert alternative(call).endswith("A full cup had no die to win back.")


def test_spot_on_is_no_choice_on_turn_where_only_others_may_call_it():
    def choices(preset):
        state = last("22 22 34: 1 5, 2 5", preset=preset).step.before
        return {option.choice for option in Ranking(state, 1).options}

    assert choices("dudo") - choices("calza") == {"exact"}
