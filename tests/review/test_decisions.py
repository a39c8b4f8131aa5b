import pytest

from games.rendering.narrator.reviews import alternative
from games.review.chances import percent
from games.review.decisions import Annotation
from games.review.summary import review
from tests.review.stories import story


def last(told, **settings):
    return review(story(told, **settings)).rounds[-1].decisions[-1]


@pytest.mark.parametrize(
    ("told", "annotations"),
    [
        ("55234 66123: 2 5", []),
        ("55234 66123: 2 5, 3 6", []),
        ("55234 66123: 2 6", [Annotation.BLUFF]),
        ("55234 66123: 4 6", [Annotation.MISTAKE, Annotation.BLUFF]),
        ("55534 66123: 3 5, liar", [Annotation.UNLUCKY]),
        ("55234 66123: 3 5, liar", []),
        ("22334 56123: 2 5, liar", [Annotation.LUCKY]),
        ("22334 55666: 3 5, liar", [Annotation.MISTAKE, Annotation.LUCKY]),
        ("22334 55612: 2 5, liar", [Annotation.MISTAKE]),
        ("22334 66612: 6 5, 6 6", [Annotation.MISTAKE, Annotation.BLUFF]),
        ("55555 66612: 4 5, 4 6", []),
    ],
)
def test_a_move_is_annotated_by_what_its_player_could_see(told, annotations):
    assert last(told).annotations == annotations


def test_no_other_choice_opens_below_the_least_opening():
    opening = last("222 333 444: 5 2", preset="chui-niu")
    assert {option.choice.quantity for option in opening.others} == {4}


def test_a_forced_call_is_neither_sound_nor_rash():
    call = last("6 6: 2 6, liar")
    assert (call.annotations, alternative(call)) == ([], "There was no other move.")


def test_even_odds_are_no_bluff():
    assert last("1 2: 1 2", faces=2).annotations == []


@pytest.mark.parametrize("by", ["clock", "bot"])
def test_a_move_made_for_someone_is_not_held_against_them(by):
    assert last(f"22334 55612: 2 5, liar by {by}").annotations == []


def test_a_bot_in_its_own_seat_answers_for_its_moves():
    record = story("22334 55612: 2 5, liar by bot") | {"bots": [None, "deckhand"]}
    assert review(record).rounds[0].decisions[-1].annotations == [Annotation.MISTAKE]


def test_only_what_is_certain_rounds_to_certainty():
    assert [str(percent(p)) for p in (0, 0.004, 0.736, 0.996, 1)] == [
        *("0%", "under 1%", "74%", "over 99%", "100%")
    ]
