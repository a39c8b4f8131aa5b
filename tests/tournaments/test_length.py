import random

import pytest

from games.engine import PRESETS
from games.tournaments.length import knockout_rounds, likely_evening
from games.tournaments.rendering.lengths import rough_length
from games.tournaments.seating import History, seat, table_sizes

PLAN = {"table_size": 6, "knockout": False, "rounds": 1, "final": False}
PLAN |= {"round_minutes": 120, "break_seconds": 0, "turn_seconds": 30}


def evening(players, **plan):
    return likely_evening(PRESETS["classic"].rules, players, **PLAN | plan)


def test_a_six_seat_game_of_classic_takes_half_an_hour():
    assert evening(6) == (1, 30, 30, False)


def test_a_round_waits_for_its_slowest_table():
    assert evening(30).minutes > evening(6).minutes


def test_a_round_ends_a_hand_after_its_limit_and_breaks_come_between_rounds():
    three = evening(30, rounds=3, round_minutes=15, break_seconds=120)
    assert (three.minutes, three.mostly_timed_out) == (3 * 16 + 2 * 2, True)


def test_a_final_is_one_more_round():
    assert evening(30, rounds=3, round_minutes=15, final=True)[:2] == (4, 4 * 16)


def test_a_small_crowd_plays_at_small_tables():
    assert evening(7).game_minutes == evening(4).game_minutes < 20


def test_nobody_thinks_for_longer_than_the_clock():
    assert evening(6, turn_seconds=5).minutes < 30


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(2, 2, 1), (5, 2, 3), (256, 2, 8), (9, 4, 3), (256, 8, 6)]
)
def test_a_knockout_has_as_many_rounds_as_it_needs(players, size, rounds):
    assert evening(players, table_size=size, knockout=True, rounds=20, final=True).rounds == rounds


@pytest.mark.parametrize("size", range(2, 9))
def test_its_tables_are_those_that_are_seated(size):
    for players in range(2, 20):
        tables, _bye = seat(
            [History(n, 0, {}, 0, 0) for n in range(players)], size, random.Random(0)
        )
        assert sorted(table_sizes(players, size)) == sorted(map(len, tables))


def test_no_knockout_needs_games_of_more_than_three_sizes_to_be_tried():
    schedules = (knockout_rounds(n, size) for n in range(2, 257) for size in range(2, 9))
    assert max(len({max(tables) for tables in schedule}) for schedule in schedules) == 3


def test_a_length_is_told_roughly():
    told = [rough_length(minutes) for minutes in (1, 17, 43, 58, 82)]
    assert told == ["1 minute", "17 minutes", "45 minutes", "1 hour", "1 h 20 min"]
