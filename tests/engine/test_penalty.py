import pytest

from tests.engine.tabletop import game

THREE_FOURS = "442 435 266"


@pytest.mark.parametrize(
    ("penalty", "fours", "dice"),
    [
        ("loser_loses_one", 2, (3, 2, 3)),
        ("loser_loses_one", 3, (3, 2, 3)),
        ("loser_loses_one", 4, (2, 3, 3)),
        ("loser_loses_difference", 1, (3, 1, 3)),
        ("loser_loses_difference", 3, (3, 2, 2)),
        ("loser_loses_difference", 5, (1, 3, 3)),
        ("loser_loses_difference", 9, (0, 3, 3)),
        ("others_shed_one", 3, (2, 3, 2)),
        ("others_shed_one", 4, (3, 2, 2)),
    ],
)
def test_what_it_costs_when_seat_1_calls_seat_0s_bid(penalty, fours, dice):
    assert game(THREE_FOURS, penalty=penalty).bid(fours, 4).call_liar().dice == dice


def test_a_reveal_says_what_each_seat_lost():
    table = game(THREE_FOURS, penalty="loser_loses_difference").bid(9, 4).call_liar()
    assert table.reveal.changes == (-3, 0, 0)
