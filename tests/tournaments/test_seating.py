import random
from collections import Counter
from itertools import combinations
from statistics import mean, variance

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.tournaments.scoring import POINT, points_for
from games.tournaments.seating import History, seat


class Field:
    """Players whose games end in a random order."""

    def __init__(self, players, table_size, seed=0):
        self.players, self.table_size, self.rng = (
            list(range(players)),
            table_size,
            random.Random(seed),
        )
        self.points, self.openings, self.byes, self.met = Counter(), Counter(), Counter(), {}

    def histories(self):
        return [
            History(p, self.points[p], self.met.get(p, {}), self.openings[p], self.byes[p])
            for p in self.players
        ]

    def seat(self):
        return seat(self.histories(), self.table_size, self.rng)

    def score(self, seating):
        if seating.bye is not None:
            self.byes[seating.bye] += 1
            self.points[seating.bye] += POINT
        for table in seating.tables:
            self.openings[table[0]] += 1
            places = self.rng.sample(range(len(table)), len(table))
            for player, place in zip(table, places, strict=True):
                self.points[player] += points_for(place, places)
                self.met.setdefault(player, Counter()).update(set(table) - {player})

    def rounds(self, count):
        """Each seating, before it is scored."""
        for _ in range(count):
            yield (seating := self.seat())
            self.score(seating)

    def repeats(self, tables):
        pairs = (pair for table in tables for pair in combinations(table, 2))
        return sum(self.met.get(one, {}).get(other, 0) for one, other in pairs)


def assert_fair(field, seating):
    tables, bye = seating
    seated = [player for table in tables for player in table]
    assert sorted(seated if bye is None else [*seated, bye]) == sorted(field.players)
    sizes = [len(table) for table in tables]
    assert min(sizes) >= 2
    assert max(sizes) <= field.table_size
    assert max(sizes) - min(sizes) <= 1
    assert (len(tables) - 1) * field.table_size < len(seated)
    assert (bye is not None) == (field.table_size == 2 and len(field.players) % 2 == 1)
    if bye is not None:
        assert field.byes[bye] == min(field.byes[player] for player in field.players)
    for table in tables:
        assert field.openings[table[0]] == min(field.openings[player] for player in table)


def pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([player for player in players[1:] if player != other]):
            yield [[players[0], other], *rest]


@pytest.mark.parametrize("table_size", range(2, 9))
def test_every_field_from_2_to_256_is_seated_evenly(table_size):
    for players in range(2, 257):
        field = Field(players, table_size)
        assert_fair(field, field.seat())


@settings(max_examples=40)
@given(
    st.integers(2, 256), st.integers(2, 8), st.lists(st.integers(-3, 3), max_size=4), st.integers()
)
def test_later_rounds_are_fair_as_people_come_and_go(players, table_size, changes, seed):
    field = Field(players, table_size, seed)
    for number, change in enumerate(changes, start=1):
        field.score(field.seat())
        field.players += [1000 * number + n for n in range(change)]
        field.players = field.rng.sample(field.players, max(2, len(field.players) + min(change, 0)))
        assert_fair(field, field.seat())


@settings(max_examples=20)
@given(st.integers(2, 40), st.integers(2, 8), st.integers())
def test_the_same_history_and_lots_give_the_same_seating(players, table_size, seed):
    field = Field(players, table_size, seed)
    list(field.rounds(2))
    histories, copy = field.histories(), repr(field.histories())

    assert seat(histories, table_size, random.Random(1)) == seat(
        histories, table_size, random.Random(1)
    )
    assert repr(histories) == copy


@settings(max_examples=25)
@given(st.sampled_from([4, 6, 8, 10]), st.integers())
def test_duels_have_no_more_repeats_than_the_best_of_all_pairings(players, seed):
    field = Field(players, 2, seed)
    for seating in field.rounds(players):
        fewest = min(map(field.repeats, pairings(field.players)))
        assert field.repeats(seating.tables) == fewest


@pytest.mark.parametrize("players", [3, 5, 9, 15])
def test_nobody_has_a_second_bye_before_all_have_had_one(players):
    byes = [seating.bye for seating in Field(players, 2).rounds(2 * players)]

    assert sorted(byes[:players]) == sorted(byes[players:]) == list(range(players))


def test_the_bye_goes_to_the_last_player_but_not_to_a_latecomer():
    histories = [History(p, p * POINT, {9: 1}, 0, 0) for p in (1, 2, 3, 4)] + [
        History(5, 0, {}, 0, 0)
    ]

    assert seat(histories, 2, random.Random(0)).bye == 1


@pytest.mark.parametrize(("players", "table_size"), [(9, 3), (16, 4), (64, 8), (256, 2), (256, 6)])
def test_a_second_round_joins_like_scores_and_repeats_no_meeting(players, table_size):
    field = Field(players, table_size)
    field.score(field.seat())
    tables = field.seat().tables

    assert field.repeats(tables) == 0
    points = [[field.points[player] / POINT for player in table] for table in tables]
    assert max(max(table) - min(table) for table in points) <= 1 / 4
    assert max(points[0]) == 1


@pytest.mark.parametrize(("players", "table_size"), [(16, 2), (16, 4), (30, 4), (30, 6), (100, 8)])
def test_an_evening_beats_chance_on_scores_repeats_and_openings(players, table_size):
    field, spreads, repeats, by_chance = Field(players, table_size), [], 0, 0
    field.score(field.seat())
    for tables, _ in field.rounds(4):
        at_tables = mean(variance(field.points[player] for player in table) for table in tables)
        spreads.append(at_tables / variance(field.points.values()))
        repeats += field.repeats(tables)
        meetings = sum(sum(met.values()) for met in field.met.values()) / players / (players - 1)
        by_chance += meetings * sum(len(table) * (len(table) - 1) / 2 for table in tables)

    assert mean(spreads) < 0.55  # Chance gives 1.
    assert repeats < 0.55 * by_chance
    openings = [field.openings[player] for player in field.players]
    assert max(openings) - min(openings) <= 2
