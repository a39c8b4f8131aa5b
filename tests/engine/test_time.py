import json
from itertools import permutations

import pytest
from hypothesis import given

from games.engine import MalformedEntry, Rules, new_game, read_entry, read_move, view
from games.engine.packing import pack, unpack
from games.engine.readings import buyers
from games.engine.state import winners
from games.records.record import read_record
from tests.engine.outside_checker import first_wrong_roll
from tests.engine.playouts import any_game, examples, record_ended_on_time, table_of
from tests.engine.tabletop import Tabletop, game, refusal


def test_most_dice_lead_and_those_who_are_level_share_the_better_place():
    assert game("22 333 44 5").bid(1, 6).call_liar().time().places == (3, 1, 2, 3)


def test_time_before_the_first_roll_is_a_draw():
    places = Tabletop(new_game(Rules(), 3)).time().places
    assert (places, winners(places)) == ((1, 1, 1), [])


def test_time_leaves_a_shedding_game_with_no_liar():
    table = game("2 33 444", "snyd").bid(1, 2).call_liar().time()
    assert (table.places, table.liar, table.buyers) == ((1, 2, 2), None, [])


def test_time_waits_for_the_round_and_nothing_follows_it():
    assert refusal(game("22 33").time) == "Time can end a game only between rounds."
    table = game("22 33").bid(1, 6).call_liar().time()
    assert refusal(table.time) == refusal(table.roll, "2 33") == "The game is over."


def test_time_is_an_entry_of_a_log_but_no_move_of_a_player():
    with pytest.raises(MalformedEntry, match='exact, roll or leave, not "time"'):
        read_move({"type": "time"}, 0)
    with pytest.raises(MalformedEntry, match='leave or time, not "pass"'):
        read_entry({"type": "pass"})


@examples(150)
@given(any_game)
def test_time_places_any_game_as_it_stands(game):
    record = record_ended_on_time(*game)
    *_, last = read_record(record).steps()
    before, end, rules = last.before, last.after, game[0]

    assert end.over
    assert (end.dice, end.marks, end.liar) == (before.dice, before.marks, None)
    assert all(place == 1 + sum(other < place for other in end.places) for place in end.places)
    assert all(was in (None, now) for was, now in zip(before.places, end.places, strict=True))
    worse = end.marks or [dice if rules.shedding else -dice for dice in end.dice]
    for one, other in permutations(end.seats_in, 2):
        assert (end.places[one] < end.places[other]) == (worse[one] < worse[other])

    assert read_record(record).verify() == end
    assert first_wrong_roll(record) is None
    assert unpack(rules, json.loads(json.dumps(pack(end)))) == end
    assert buyers(view(table_of(end), None)) == end.buyers
