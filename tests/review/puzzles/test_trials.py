import random

from games.bots.position import Position
from games.engine import Bid, Raise, Rules
from games.review.puzzles.trials import Lead, leads


def facing(quantity, face, hand):
    return Position(Rules(), (5, 5), 1, hand, (Raise(0, Bid(quantity, face)),), palifico=False)


def test_a_likely_bid_leads_a_call_that_cannot_win_and_a_wild_bid():
    position = facing(1, 6, (6, 6, 6, 6, 6))
    over_call, over_wild_bid = leads(
        position, Bid(6, 6), ["liar", Bid(10, 6)], 40, random.Random(1)
    )
    assert over_call.mean > 0.4
    assert 0 < 2 * over_wild_bid.error < over_wild_bid.mean


def test_the_hidden_hands_are_those_that_would_have_made_the_bids():
    """By plain odds, "liar" wins 40% of the time here."""
    position = facing(1, 6, (1, 2, 3, 4, 5))
    (calling,) = leads(position, "liar", [Bid(10, 6)], 100, random.Random(1))
    assert calling.mean < 0.3


def test_a_choice_has_no_lead_over_itself_on_the_same_deals():
    position = facing(1, 6, (1, 2, 3, 4, 5))
    assert leads(position, "liar", ["liar"], 40, random.Random(1)) == [Lead(0, 0)]


def test_bids_that_the_bot_would_not_make_cannot_be_played_out():
    assert leads(facing(9, 2, (1, 2, 3, 4, 5)), "liar", [Bid(1, 3)], 20, random.Random(1)) is None
