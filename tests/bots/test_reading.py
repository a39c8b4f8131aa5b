import pytest

from games.bots.odds import hidden_spread, spread
from games.bots.reading import TRUSTING, USUAL, WARY, Reader, Reading, read_cup, read_table
from games.engine import Bid, Raise
from games.review.options import position_of
from tests.engine.tabletop import game


def expected(table, face, reader=USUAL):
    """How many of `face` the second seat thinks that the first holds."""
    counts = read_cup(position_of(table.state, 1), 0, face, reader)
    assert sum(counts) == pytest.approx(1)
    return sum(count * chance for count, chance in enumerate(counts))


def test_before_any_bid_it_gives_the_plain_odds():
    position = position_of(game("1234 5566 2246", "snyd").state, 0)
    assert read_table(position, 5) == pytest.approx(spread(position, 5))


def test_a_face_is_likelier_the_higher_and_the_oftener_it_is_bid():
    rolled = game("55523 66234")
    once, higher = rolled.bid(1, 5), rolled.bid(2, 5)
    twice = once.bid(2, 5).bid(3, 5)
    assert 5 / 6 < expected(once, 5) < expected(higher, 5) < expected(twice, 5)


def test_a_bid_on_one_face_leaves_less_room_for_the_others():
    assert expected(game("55523 66234").bid(2, 5), 6) < 5 / 6


def test_where_ones_are_wild_a_bid_hints_at_them():
    assert expected(game("55523 66234", "classic").bid(4, 5), 1) > 5 / 6


def test_a_bid_on_ones_ends_the_wilds_for_the_reading_too():
    table = game("552 223", "chui-niu").bid(3, 5)
    assert expected(table.bid(3, 1), 5) < expected(table, 5)


def test_readers_differ_in_how_far_they_believe_a_bid():
    table = game("55523 66234").bid(2, 5)
    deaf, wary, usual, trusting = (
        expected(table, 5, reader) for reader in (Reader(bluffs=1), WARY, USUAL, TRUSTING)
    )
    assert pytest.approx(5 / 6) == deaf < wary < usual < trusting


def test_no_bid_rules_out_a_hand():
    position = position_of(game("55523 66234").bid(5, 5).state, 1)
    plain = hidden_spread(position.rules, (5,), 5, False)
    assert read_cup(position, 0, 5)[0] >= USUAL.bluffs * plain[0]


def test_the_next_players_answers_add_up_and_a_higher_bid_is_called_more():
    reading = Reading.of(position_of(game("55523 66234", "classic").state, 0))
    low, high = (reading.answers(Raise(0, Bid(quantity, 5)), 1) for quantity in (2, 6))
    assert sum(map(sum, low.values())) == pytest.approx(1)
    assert sum(low["liar"]) < 0.1 < 0.5 < sum(high["liar"])


def test_the_longest_possible_round_can_be_read():
    table = game(" ".join(["123456"] * 8), "snyd", dice=6)
    for bid in table.legal_bids():
        table = table.bid(*bid)
    assert sum(read_table(position_of(table.state, table.turn), 6)) == pytest.approx(1)
