import pytest

from games.engine import Rules
from games.engine.bids import ladder
from games.rendering.narrator.reviews import alternative
from games.review import decisions, ranking
from games.review.chances import percent
from games.review.decisions import MOST_BIDS, Annotation
from games.review.summary import review
from tests.review.stories import story


def last(told, **settings):
    return review(story(told, **settings)).rounds[-1].decisions[-1]


@pytest.mark.parametrize(
    ("told", "annotations"),
    [
        ("55234 66123: 2 5", []),
        ("55234 66123: 2 5, 3 6", []),
        ("55234 66123: 5 6", [Annotation.MISTAKE, Annotation.BLUFF]),
        ("66666 23234: 5 6, liar", [Annotation.UNLUCKY]),
        ("22334 23234: 5 6, liar", []),
        ("22334 55666: 3 5, liar", [Annotation.MISTAKE, Annotation.LUCKY]),
        ("22334 55612: 2 5, liar", [Annotation.MISTAKE]),
        ("22334 66612: 7 5, 7 6", [Annotation.MISTAKE, Annotation.BLUFF]),
    ],
)
def test_a_move_is_annotated_by_what_its_player_could_see(told, annotations):
    assert last(told).annotations == annotations


def test_a_bluff_goes_by_the_hand_alone_whatever_the_bids_say():
    bid = last("66623 12346: 3 6, 4 6")
    assert bid.made.read > bid.made.plain
    assert Annotation.BLUFF in bid.annotations


def test_a_gap_that_a_wary_or_a_trusting_reader_would_not_see_is_no_clear_mistake(monkeypatch):
    told = "22334 55666: 3 5, liar"
    assert last(told).mistake
    monkeypatch.setattr(ranking, "MARGIN", last(told).shortfall)
    assert not last(told).mistake


def test_of_a_round_that_is_drawn_out_only_the_start_is_appraised():
    bids = ladder(Rules(), 15)[: MOST_BIDS + 1]
    told = ", ".join(f"{quantity} {face}" for quantity, face in bids)
    (played,) = review(story(f"12345 12345 12345: {told}, liar")).rounds
    *_, last_bid, call = played.decisions
    assert (last_bid.judged, call.judged, alternative(call)) == (True, False, "")


def test_of_a_game_that_is_drawn_out_only_the_end_is_appraised(monkeypatch):
    monkeypatch.setattr(decisions, "LAST_ENTRIES", 3)
    game = review(story("22 55: 1 5, liar", "22 5: 1 2, liar"))
    assert [d.judged for _, d in game.moves if d] == [False, False, True, True]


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
