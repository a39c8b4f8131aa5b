from itertools import islice

import pytest
from hypothesis import given

from games.bots.odds import at_least, spread
from games.engine import Bid
from games.review.appraisal import appraise, worth_of_passing
from games.review.options import position_of
from tests.engine.playouts import any_game, examples, playout
from tests.engine.tabletop import game


def appraised(table):
    legal = [*table.legal_bids(), *table.legal_calls()]
    return {each.choice: each for each in appraise(position_of(table.state, table.turn), legal)}


def test_the_bids_make_a_call_worse_than_ones_own_hand_does():
    call = appraised(game("55523 66234").bid(2, 5))["liar"]
    assert call.plain == pytest.approx(0.8038, abs=1e-4)
    assert call.worth == pytest.approx(call.read)
    assert call.read < 0.5


def test_a_call_that_cannot_lose_comes_first():
    best = next(iter(appraised(game("55 66").bid(3, 5)).values()))
    assert (best.choice, best.worth) == ("liar", pytest.approx(1))


def test_a_sure_bid_is_worth_more_if_it_leaves_no_safe_raise():
    worths = appraised(game("66634 55123", "pirate"))
    assert worths[Bid(3, 6)].read == worths[Bid(1, 3)].read == 1
    assert worths[Bid(3, 6)].worth > worths[Bid(1, 3)].worth


def test_a_false_bid_that_may_be_believed_is_worth_something():
    bluff = appraised(game("5 2333", "pirate").bid(1, 5))[Bid(2, 5)]
    assert (bluff.read, bluff.worth > 0.1) == (0, True)


def test_spot_on_is_worth_more_than_its_chance_when_everyone_else_would_lose_a_die():
    call = appraised(game("552 523 346 246", "spot-on").bid(3, 5))["exact"]
    assert call.worth == pytest.approx(call.read * 1.5)


def test_spot_on_is_worth_half_as_much_with_no_die_to_win_back():
    full, short = (
        appraised(game("552 523 346", "dudo", dice=dice).bid(3, 5))["exact"] for dice in (3, 4)
    )
    assert full.worth == pytest.approx(short.worth / 2)


def test_a_wild_bid_is_worse_and_calling_it_better_where_the_difference_is_lost():
    one, difference = (
        game("55523 66234", "classic", penalty=penalty)
        for penalty in ("loser_loses_one", "loser_loses_difference")
    )
    assert appraised(difference)[Bid(5, 6)].worth < appraised(one)[Bid(5, 6)].worth
    calls = [appraised(table.bid(4, 5))["liar"].worth for table in (one, difference)]
    assert calls[0] < calls[1]


def test_a_bid_is_safer_to_let_pass_the_likelier_it_is_false():
    rolled = game("22 33 54 66", "chui-niu", least_opening="one")
    low, high = (worth_of_passing(position_of(rolled.bid(q, 5).state, 2)) for q in (1, 8))
    assert low == pytest.approx(3 / 4)
    assert 0.95 < high < 1


@examples(20)
@given(any_game)
def test_every_choice_gets_figures_that_do_not_depend_on_the_others(game):
    for _, state in islice(playout(*game, leaving=0), 0, 30, 5):
        if not state.hands:
            continue
        legal = [*state.legal_bids(state.turn), *state.legal_calls(state.turn)]
        position = position_of(state, state.turn)
        appraisals = appraise(position, legal)
        assert {each.choice for each in appraisals} == set(legal)
        worths = [round(each.worth, 9) for each in appraisals]
        assert worths == sorted(worths, reverse=True)
        assert all(0 <= figure <= 1 for each in appraisals for figure in each[1:4])
        some = appraisals[len(appraisals) // 2]
        assert appraise(position, [some.choice]) == [some]
        if isinstance(some.choice, Bid):
            assert some.plain == at_least(spread(position, some.choice.face), some.choice.quantity)
