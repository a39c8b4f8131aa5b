import pytest

from games.engine import Bid, Raise, view
from tests.engine.playouts import table_of
from tests.engine.tabletop import game, refusal

HANDS = "22 33 44 55"
SPOT_ON = {"exact_call": "others_lose_one"}


@pytest.mark.parametrize(
    ("settings", "on_turn", "out_of_turn"),
    [
        (SPOT_ON, ("liar", "exact"), ()),
        (SPOT_ON | {"liar_by": "anyone"}, ("liar", "exact"), ("liar",)),
        (SPOT_ON | {"exact_by": "anyone"}, ("liar", "exact"), ("exact",)),
        (SPOT_ON | {"exact_by": "others"}, ("liar",), ("exact",)),
        (SPOT_ON | {"exact_by": "others", "liar_by": "anyone"}, ("liar",), ("liar", "exact")),
    ],
)
def test_who_may_make_which_call(settings, on_turn, out_of_turn):
    state = game("22 33 44 - 55", **settings).bid(1, 2).state
    assert [state.legal_calls(seat) for seat in range(5)] == [
        (),
        on_turn,
        out_of_turn,
        (),
        out_of_turn,
    ]
    assert state.interrupters == ([2, 4] if out_of_turn else [])


def test_a_view_keeps_calls_out_of_turn_apart_from_moves():
    table = table_of(game(HANDS, "chui-niu").bid(5, 2).state)
    on_turn, waiting = view(table, 1)["you"], view(table, 2)["you"]
    assert (on_turn["moves"][-1], on_turn["interruptions"]) == ({"type": "liar"}, [])
    assert (waiting["moves"], waiting["interruptions"]) == ([], [{"type": "liar"}])


def test_nobody_interrupts_during_a_pause_or_aloud():
    paused = table_of(game(HANDS, "chui-niu").bid(5, 2).state, paused=True)
    aloud = table_of(game(HANDS, "chui-niu", aloud=True).bid(5, 2).state)
    assert view(paused, 2)["you"]["interruptions"] == view(aloud, 2)["you"]["interruptions"] == []


def test_the_player_on_turn_is_told_that_open_calza_is_for_the_others():
    assert refusal(game(HANDS, "calza").bid(2, 2).call_exact) == (
        "Under these rules, the player on turn may not call spot on. Raise, or call liar."
    )


def test_aloud_anyone_calls_calza_even_the_opener():
    table = game(HANDS, "calza", aloud=True)
    assert table.then(Raise(1, Bid(2, 2))).call_exact(0).reveal.caller_was_right


def test_a_refusal_out_of_turn_gives_no_advice_on_bidding():
    assert refusal(game(HANDS, "chui-niu").call_liar, 2) == "There is no bid to call yet."
    assert refusal(game(HANDS, "chui-niu").bid(5, 2).call_liar, 0) == "Nobody calls their own bid."
    falling = game("22 33 44", "calza").bid(6, 6).call_liar().roll("2 33 44")
    assert (
        refusal(falling.bid(1, 2).call_exact, 2) == "There is no spot-on call in a palifico round."
    )


def test_the_next_opener_is_reckoned_from_the_caller_and_not_from_the_turn():
    table = game(HANDS, liar_by="anyone", opener="clockwise").bid(1, 2).call_liar(2)
    assert (table.dice, table.turn) == ((2, 2, 1, 2), 3)
