from dataclasses import replace

import pytest

from games.engine import Bid
from games.rendering.narrator import reviews
from games.rendering.narrator.phrases import YOU
from games.rendering.narrator.reviews import luck_and_judgement
from games.review.options import Option
from games.review.summary import Score, review
from tests.review.stories import story

TO_JACK = ["anne", YOU]


def last(told, **settings):
    return review(story(told, **settings)).rounds[-1].decisions[-1]


@pytest.mark.parametrize(
    ("told", "preset", "sentence"),
    [
        (
            "22334 51246: 3 5, liar",
            "classic",
            "You called liar on anne’s three 5s. "
            "With two 5s in hand, counting wild ones, the call would win 13% of the time. "
            "Reading the bids made that 42%.",
        ),
        (
            "22334 51246: 1 5",
            "pirate",
            "anne bid one 5. With no 5s in hand, it was true 60% of the time.",
        ),
        (
            "223 312: 1 5, 4 6",
            "snyd",
            "You bid four 6s. With a stair worth four, it had to be true.",
        ),
        (
            "22 46: 1 1",
            "stars",
            "anne bid one star. With no stars in hand, it was true 31% of the time.",
        ),
        (
            "15 46: 2 5",
            "stars",
            "anne bid two 5s. With two 5s in hand, counting stars, it had to be true.",
        ),
        (
            "23 46: 1 4, spot on",
            "spot-on",
            "You called spot on for anne’s one 4. "
            "With one 4 in hand, the call would win 69% of the time. "
            "Reading the bids made that 42%.",
        ),
    ],
)
def test_each_move_gets_a_plain_sentence(told, preset, sentence):
    move = last(told, preset=preset)
    move = replace(move, made=move.made._replace(read=0.42))
    assert reviews.move_with_odds(move, TO_JACK) == sentence


def test_a_figure_that_the_bids_did_not_move_is_not_repeated():
    call = last("22334 55666: 3 5, liar")
    call = replace(call, made=call.made._replace(read=call.made.plain + 1e-6))
    assert reviews.move_with_odds(call, TO_JACK).endswith("time. The bids did not change that.")


def test_a_round_for_marks_ends_with_who_took_one():
    (played,) = review(story("22 33: 2 5, liar", preset="taenkeboks")).rounds
    assert (
        reviews.outcome(played, TO_JACK) == "There were none. You caught anne. anne takes a mark."
    )


@pytest.mark.parametrize(
    ("other", "worth", "words"),
    [
        (Bid(3, 6), 0.62, "It was worth 41%. The coach would bid three 6s, worth 62%."),
        (Bid(3, 6), 0.42, "It was worth 41%, about as much as the coach’s move."),
        ("exact", 0.62, "It was worth 41%. The coach would call “spot on”, worth 62%."),
        (Bid(3, 6), 0.3, "It was the coach’s move, worth 41%. Next best was three 6s, worth 30%."),
    ],
)
def test_a_moves_worth_is_set_beside_that_of_the_best_other_choice(other, worth, words):
    made, best_other = Option("liar", 0.5, 0.41, 0.41), Option(other, 1, 1, worth)
    call = last("22334 55666: 3 5, liar")
    call = replace(call, made=made, best_other=best_other, best=worth < made.worth)
    assert reviews.alternative(call) == words


def test_the_captain_does_not_simply_endorse_a_clear_mistake():
    call = last("22334 55666: 3 5, liar")
    assert "as one move in a mix" in reviews.captains_opinion("liar", call)
    assert "done the same" in reviews.captains_opinion("liar", replace(call, mistake=False))


def test_a_player_is_told_bad_luck_from_bad_judgement():
    unlucky = Score(calls=2, won=0, expected=1.4, choices=3, sound=3)
    assert luck_and_judgement(Score()).startswith("No round came down")
    assert luck_and_judgement(unlucky).endswith("You made no clear mistakes.")
    assert luck_and_judgement(replace(unlucky, sound=2)) == (
        "You fell short of the odds: you won 0 of your 2 rounds, against 1.4 expected. "
        "You had a better choice on one move, but it was no clear mistake."
    )
    careless = replace(unlucky, sound=2, mistakes=1)
    assert luck_and_judgement(careless).endswith("You made one clear mistake.")


@pytest.mark.parametrize(
    ("moves", "start"),
    [
        ("2 5, liar by clock", "Time ran out. You called liar on anne’s two 5s."),
        ("2 5, liar by bot", "A stand-in called "),
        ("2 5, 3 5 by clock", "You ran out of time and bid three 5s."),
        ("2 5 by clock", "anne ran out of time and bid two 5s."),
        ("2 5 by bot", "A stand-in bid two 5s for anne."),
    ],
)
def test_a_move_made_for_someone_says_who_made_it(moves, start):
    assert reviews.move_with_odds(last(f"22334 55612: {moves}"), TO_JACK).startswith(start)


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("2 5, 3 5, liar", "anne called liar on your three 5s. There were two. anne caught you."),
        ("1 1, liar", "You called liar on anne’s one 1. There was one. You were wrong about anne."),
        ("2 5, leave", "You resigned."),
        ("leave by clock", "anne ran out of time and forfeited."),
        ("2 5", "It was called off."),
    ],
)
def test_a_round_is_summed_up_by_how_it_ended(moves, ending):
    (played,) = review(story(f"22334 55612: {moves}")).rounds
    assert reviews.ending(played, TO_JACK) == ending
