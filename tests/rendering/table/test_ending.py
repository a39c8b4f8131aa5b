import re

import pytest
from django.utils.html import strip_tags

from games.engine import Controller, Table, view
from games.rendering.table import public_regions, seat_regions
from games.review.summary import review
from tests.engine.playouts import NAMES
from tests.review.stories import story

GAME = "0f0e0d0c-0b0a-4908-8706-050403020100"
MARY_WINS = ["2 4 3: 1 5, liar", "- 4 3: 1 5, liar"]


def ended(*told, **settings):
    state = review(story(*told, **settings)).end
    return Table(state, tuple(map(Controller, NAMES[: len(state.dice)])), id=GAME, phase="over")


def words(region):
    return " ".join(strip_tags(str(region)).split())


def standings(table):
    return public_regions(view(table, None))["table_standings"]


def test_the_podium_is_in_order_of_place_with_each_change_of_rating():
    table = ended(*MARY_WINS).with_controller(0, rating_change=-78)
    assert words(standings(table)) == "1st mary 2nd jack 3rd anne Rating \N{MINUS SIGN}78"


def test_those_who_share_a_place_are_not_split_by_the_podium():
    shown = standings(ended("5 4 3 2: 1 5, spot on", exact_call="others_lose_one")).context
    assert [[one.place for one in shown[part]] for part in ("top", "rest")] == [[1], [2, 2, 2]]


def test_a_shedding_game_ends_with_the_liar_and_a_drink_for_each_who_stayed():
    table = ended("2 4 3: leave", "- 4 3: 1 5, liar", preset="snyd")
    assert words(standings(table)) == "The liar jack The bill 1st mary 3rd anne Total: 1 drink"
    assert re.findall(r'data-mood="(\w+)"', str(standings(table))) == [
        "caught",
        "vindicated",
        "out",
    ]


@pytest.mark.parametrize(
    ("rounds", "preset", "seat", "told"),
    [
        (MARY_WINS, "classic", 2, "You win"),
        (MARY_WINS, "classic", 1, "mary wins You came 2nd."),
        (["2 4: leave"], "snyd", 0, "jack wins You came 2nd. You left, and owe a round."),
        (["2 4: 1 5, liar"], "snyd", 0, "You are the liar and buy the round"),
        (["2 4: 1 5, liar"], "snyd", 1, "anne is the liar and buys the round You came 1st."),
    ],
)
def test_the_result_speaks_to_the_player(rounds, preset, seat, told):
    table = ended(*rounds, preset=preset)
    assert words(seat_regions(view(table, seat))["table_own_result"]) == told


def test_a_game_that_was_called_off_has_no_podium_and_no_honours():
    shown = public_regions(view(ended("2 4: 1 5"), None))
    assert [
        id for id in ("result", "standings", "honours") if "hidden" not in str(shown[f"table_{id}"])
    ] == ["result"]


@pytest.mark.parametrize(
    ("told", "shown"),
    [
        (
            ["2 3 4: 1 5, liar"],
            "The buyer anne Marks 1st jack 0 1st mary 0 3rd anne 1",
        ),
        (
            ["2 3 4: 1 5, liar", "5 3 4: 1 5, liar"],
            "The buyers Marks 1st mary 0 2nd anne 1 2nd jack 1",
        ),
        (["2 3: 1 5, liar", "5 3: 1 5, liar"], "Marks 1st anne 1 1st jack 1"),
        (
            ["2 3 4: leave", "- 3 4: 1 5, liar"],
            "The buyer jack Marks 1st mary 0 2nd jack 1 3rd anne dropped out",
        ),
        (["2 3: 1 5, liar", "2 3: leave"], "1st jack 2nd anne"),
    ],
)
def test_a_game_for_marks_ends_with_the_score_and_who_buys(told, shown):
    calls = sum("liar" in one for one in told) + told[-1].endswith("leave")
    assert words(standings(ended(*told, preset="taenkeboks", rounds=calls))) == shown
