import pytest

from tests.engine.tabletop import game, refusal


@pytest.mark.parametrize("preset", ["pirate", "snyd"])
def test_whoever_leaves_takes_the_worst_open_place(preset):
    assert game("22 33 44", preset).leave(1).places == (None, 3, None)


def test_the_round_is_void_and_keeps_its_opener():
    table = game("22 33 44").bid(1, 2).bid(1, 3).leave(1)
    assert (table.hands, table.bids, table.dice, table.turn) == ((), (), (2, 0, 2), 0)


def test_if_the_opener_leaves_the_next_seat_opens():
    assert game("22 33 44").bid(1, 2).bid(1, 3).leave(0).turn == 1


def test_a_player_may_leave_between_rounds():
    table = game("22 33 44").bid(1, 2).call_liar().leave(1)
    assert (table.dice, table.turn) == ((2, 0, 2), 2)


def test_leaving_ends_a_palifico_round_coming_or_current():
    coming = game("23 234 234 234", "dudo").bid(1, 6).call_liar()
    assert coming.palifico
    assert not coming.leave(2).palifico
    assert not coming.roll("2 234 234 234").leave(2).palifico


def test_outstaying_everyone_does_not_make_you_the_liar():
    table = game("2 33 44", "snyd").bid(1, 2).call_liar().leave(2)
    assert (table.places, table.liar) == ((1, 2, 3), None)


def test_a_player_who_is_out_cannot_leave():
    assert refusal(game("22 - 44").leave, 1) == "Seat 1 has no dice and is out of the game."
