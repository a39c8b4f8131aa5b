import pytest

from games.engine import PRESETS, Bid, Controller, Raise, Roll, Table, apply, new_game, view
from games.rendering.room import coach_regions
from tests.engine.tabletop import game


@pytest.mark.parametrize(
    ("bid", "hint", "absent"),
    [
        (Bid(1, 2), 'data-face="5"', "data-suggests"),
        (Bid(9, 2), 'data-suggests="liar" data-widens', "data-face"),
    ],
)
def test_the_coach_names_the_bid_to_preselect_or_the_call_to_light(bid, hint, absent):
    rolled = apply(new_game(PRESETS["classic"].rules, 2), Roll(((1, 2, 3, 4, 6), (5, 5, 5, 5, 5))))
    players = Controller("Bosun", bot="bosun"), Controller("Anne", user_id=1)
    line = str(coach_regions(view(Table(apply(rolled, Raise(0, bid)), players), 1))["coach_line"])
    assert (hint in line, absent in line) == (True, False)


@pytest.mark.parametrize(("quantity", "suggested"), [(4, False), (12, True)])
def test_out_of_turn_a_call_is_lit_only_if_suggested_and_is_never_widened(quantity, suggested):
    state = game("22346 22346 55555", "chui-niu").bid(quantity, 2).state
    bots = Controller("Bosun", bot="bosun"), Controller("Deckhand", bot="deckhand")
    regions = coach_regions(view(Table(state, (*bots, Controller("Anne", user_id=1))), 2))
    line, odds = str(regions["coach_line"]), str(regions["coach_odds"])
    assert ('data-suggests="liar"' in line, ">suggested<" in odds) == (suggested, suggested)
    assert 'value="liar"' in odds
    assert "data-widens" not in line
