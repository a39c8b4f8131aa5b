import pytest

from games.review.options import PASS
from games.review.puzzles import from_mistakes
from tests.review.stories import story

CALLING_WHAT_HE_HOLDS = "22334 55612: 2 5, liar"


def test_a_puzzle_is_the_same_whatever_the_other_cups_held():
    first, second = (story(f"{hidden} 55612: 2 5, liar") for hidden in ("22334", "55566"))
    (puzzle,) = from_mistakes(first, 1)
    assert from_mistakes(second, 1) == [puzzle]
    assert (puzzle.names, puzzle.move) == (("anne", "jack"), 2)
    assert (puzzle.offers[puzzle.played].choice, puzzle.out_of_turn) == ("liar", False)


@pytest.mark.parametrize(
    ("record", "seat"),
    [
        (story("55534 55612: 2 5, liar"), 0),
        (story(f"{CALLING_WHAT_HE_HOLDS} by clock"), 1),
        (story(f"{CALLING_WHAT_HE_HOLDS} by bot"), 1),
        (story(f"{CALLING_WHAT_HE_HOLDS} from 1", aloud=True), 1),
    ],
)
def test_only_a_players_own_known_choices_become_puzzles(record, seat):
    assert from_mistakes(record, seat) == []


def test_the_costliest_are_kept_in_the_order_of_the_game():
    record = story("22334 55666: 3 5, liar", "2334 55666: 1 5, liar", "2334 5566: 1 5, liar")
    every = from_mistakes(record, 1)

    def cost(puzzle):
        return puzzle.best.worth - puzzle.offers[puzzle.played].worth

    every_but_the_cheapest = [puzzle for puzzle in every if puzzle != min(every, key=cost)]
    assert len(every) >= 2
    assert from_mistakes(record, 1, most=len(every) - 1) == every_but_the_cheapest


def test_a_call_out_of_turn_is_set_against_letting_the_bid_pass():
    (puzzle,) = from_mistakes(story("22 22 55: 1 5, liar from 2", liar_by="anyone"), 2)
    passing, call = puzzle.offers
    assert (puzzle.out_of_turn, puzzle.best, passing.choice) == (True, passing, PASS)
    assert (passing.plain, call.plain) == (None, 0)
    assert str(call.why) == "It wins 0% of the time, which is too little out of turn."
