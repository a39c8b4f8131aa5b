from dataclasses import replace

import pytest

from games.engine import default_move
from tests.engine.tabletop import Tabletop, game, refusal

ABOVE = {"least_opening": "above_players"}


@pytest.mark.parametrize(
    ("hands", "least"), [("123 456", 3), ("12 34 56", 4), ("12 - 56", 3), ("1 2 3", 3)]
)
def test_an_opening_is_for_more_dice_than_there_are_players_or_else_for_all(hands, least):
    table = game(hands, **ABOVE)
    assert set(table.least().values()) == {least}
    assert default_move(table.state).bid.quantity == least


def test_a_low_opening_is_told_the_least():
    assert refusal(game("12 34 56", "chui-niu").bid, 3, 1) == (
        "That is too low to open a round. Open with four or more 1s, 2s, 3s, 4s, 5s or 6s."
    )


def test_it_binds_only_the_opening():
    assert game("12 34 56", "pirate", **ABOVE).bid(4, 2).least()[3] == 1


def test_it_holds_in_a_palifico_round():
    palifico = Tabletop(replace(game("1 34 56", "dudo", **ABOVE).state, palifico=True))
    assert palifico.least() == dict.fromkeys(range(1, 7), 4)


def test_it_is_not_checked_aloud():
    assert game("12 34 56", "chui-niu", aloud=True).least()[2] == 1
