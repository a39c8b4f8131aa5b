import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.tournaments.scoring import POINT, Outcome, going_on, points_for, standings

any_places = st.lists(st.integers(1, 8), min_size=2, max_size=8)


def won(*players, final=False):
    return Outcome({player: place for place, player in enumerate(players, start=1)}, final)


def table(rows):
    return [(row.place, row.player, row.points / POINT) for row in rows]


@pytest.mark.parametrize(
    ("places", "shares"),
    [
        ([1, 2], [1, 0]),
        ([1, 1], [0.5, 0.5]),
        ([3, 1, 1], [0, 0.75, 0.75]),
        ([1, 2, 2, 2, 5], [1, 0.5, 0.5, 0.5, 0]),
    ],
)
def test_a_game_is_worth_the_share_placed_behind_and_a_tie_half(places, shares):
    assert [points_for(place, places) / POINT for place in places] == shares


@given(any_places)
def test_no_part_of_a_point_is_lost_at_any_table(places):
    assert 2 * sum(points_for(place, places) for place in places) == len(places) * POINT


def test_level_points_are_told_apart_by_the_opponents():
    games = [won("a", "b"), won("c", "d"), won("b", "e"), won("a", "c"), won("d", "f")]

    rows = standings("fedcba", games, byes=[])

    assert table(rows) == [
        *((1, "a", 2), (2, "c", 1), (3, "b", 1), (4, "d", 1)),
        *((5, "f", 0), (5, "e", 0)),
    ]
    assert [row.opponents / POINT for row in rows] == [2, 3, 2, 1, 1, 1]


def test_a_larger_table_gives_no_stronger_opponents():
    rows = standings("bx", [won(*"abc"), won(*"vwxyz")], byes=[])

    assert [(row.place, row.opponents / POINT) for row in rows] == [(1, 0.5), (1, 0.5)]


def test_a_bye_is_worth_a_point_and_a_missed_round_nothing():
    rows = standings("abcd", [won("a", "b")], byes=["c"])

    assert table(rows) == [(1, "a", 1), (1, "c", 1), (3, "b", 0), (4, "d", 0)]


def test_a_tie_in_the_final_goes_to_whoever_led_before_it():
    games = [won(*"abcd"), Outcome({"a": 3, "b": 1, "c": 1}, final=True)]

    assert [row.player for row in standings("abcd", games, byes=[])] == list("bcad")


def test_in_a_knockout_the_round_reached_comes_before_points():
    rows = standings("ab", [won("a", "b")], byes=[], reached={"a": 1, "b": 2})

    assert [row.player for row in rows] == ["b", "a"]


@given(any_places, st.randoms())
def test_the_better_half_goes_on_and_half_rounds_up(places, rng):
    through = going_on(dict(enumerate(places)), dict.fromkeys(range(8), 0), rng)

    assert sorted(places[player] for player in through) == sorted(places)[: -(len(places) // 2)]


def test_a_tie_at_the_cut_goes_to_earlier_points_and_then_to_a_lot():
    places, points = {"a": 1, "b": 2, "c": 2, "d": 2}, {"a": 0, "b": 1, "c": 2, "d": 2}

    cuts = {tuple(going_on(places, points, random.Random(seed))) for seed in range(20)}

    assert cuts == {("a", "c"), ("a", "d")}
