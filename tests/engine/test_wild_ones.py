from games.engine import Rules
from games.engine.counting import why_counted
from tests.engine.tabletop import game


def test_ones_are_not_wild_by_default():
    assert game("14 14").bid(1, 4).call_liar().reveal.count == 2


def test_a_wild_one_counts_as_any_face():
    assert game("14 15", wild_ones="always").bid(1, 4).call_liar().reveal.count == 3


def test_a_wild_one_counts_once_towards_ones():
    assert game("14 15", wild_ones="always").bid(1, 1).call_liar().reveal.count == 2


def test_until_bid_ones_are_wild_while_nobody_bids_them():
    assert game("14 15", wild_ones="until_bid").bid(1, 2).bid(1, 4).call_liar().reveal.count == 3


def test_until_bid_a_bid_on_ones_tames_them_for_that_round_only():
    table = game("114 15", wild_ones="until_bid").bid(1, 1).bid(1, 4).call_liar()
    assert table.reveal.count == 1
    assert table.roll("14 15").bid(1, 4).call_liar().reveal.count == 3


def test_a_reveal_marks_why_each_die_counts():
    assert why_counted(Rules(wild_ones="always"), (4, 1, 5), 4, wild=True) == [
        "match",
        "wild",
        None,
    ]
