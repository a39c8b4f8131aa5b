"""What holds in every game, under all valid settings and at every table size."""

import json
import random
from dataclasses import replace
from itertools import islice, pairwise, product

from hypothesis import given

from games.engine import Call, IllegalMove, apply, read_move, view
from games.engine.packing import pack, unpack
from games.engine.readings import buyers
from games.engine.settings import RULESET_SETTINGS
from games.records.record import read_record
from tests.engine.playouts import any_game, examples, playout, random_record, some_rules, table_of

LONGEST_GAME = 20_000


def states(game):
    return [state for _, state in islice(playout(*game), LONGEST_GAME)]


def some_states(game, count):
    bidding = [state for state in states(game) if state.hands]
    return random.Random(game[2]).sample(bidding, min(count, len(bidding)))


def seen_by(seat, state):
    return view(table_of(state), seat)


def accepts(state, move, seat):
    try:
        apply(state, read_move(move, seat))
    except IllegalMove:
        return False
    return True


@examples(1000)
@given(any_game)
def test_every_game_ends_with_everyone_ranked(game):
    end = states(game)[-1]
    assert end.over
    assert len(end.seats_in) == 1 or (end.rules.for_marks and not end.rounds_left)
    assert all(place == 1 + sum(other < place for other in end.places) for place in end.places)


@examples(400)
@given(any_game)
def test_whoever_is_on_turn_has_dice_and_a_move(game):
    for state in states(game)[:-1]:
        assert 0 < state.dice[state.turn] <= state.rules.dice
        assert seen_by(state.turn, state)["you"]["moves"]
        assert [place is None for place in state.places] == [held > 0 for held in state.dice]


@examples(400)
@given(any_game)
def test_the_moves_offered_are_exactly_the_moves_accepted(game):
    for state in some_states(game, 3):
        bids = product(range(state.ceiling + 2), range(state.rules.faces + 2))
        moves = [{"type": "bid", "quantity": quantity, "face": face} for quantity, face in bids]
        moves += [{"type": "liar"}, {"type": "exact"}]
        a_raise = [
            move for move in seen_by(state.turn, state)["you"]["moves"][:1] if "face" in move
        ]
        for seat in range(len(state.dice)):
            you, on_turn = seen_by(seat, state)["you"], seat == state.turn
            tried = moves if on_turn else a_raise + moves[-2:]
            accepted = [move for move in tried if accepts(state, move, seat)]
            assert sorted(map(str, you["moves" if on_turn else "interruptions"])) == sorted(
                map(str, accepted)
            )
            assert you["interruptions" if on_turn else "moves"] == []


@examples(200)
@given(any_game)
def test_each_call_gives_one_mark_and_no_die_is_lost(game):
    rules = replace(
        game[0], penalty="loser_takes_mark", exact_call="off", exact_by="turn", palifico=False
    )
    calls = 0
    for entry, state in playout(rules, *game[1:]):
        calls += isinstance(entry, Call)
        assert sum(state.marks) == calls <= state.rules.rounds
        assert {state.dice[seat] for seat in state.seats_in} == {state.rules.dice}
    for one, other in product(state.seats_in, repeat=2):
        assert (state.marks[one] < state.marks[other]) == (state.places[one] < state.places[other])
    assert buyers(seen_by(None, state)) == state.buyers


def test_random_rules_take_every_value_of_every_setting_and_their_games_are_interrupted():
    tried = some_rules(400)
    for key, setting in RULESET_SETTINGS.items():
        assert {getattr(rules, key) for rules in tried} == set(setting.choices)
    out_of_turn = {
        entry.kind
        for rules in tried[:40]
        for (_, before), (entry, _) in pairwise(playout(rules, 4, 0))
        if isinstance(entry, Call) and entry.seat != before.turn
    }
    assert out_of_turn == {"liar", "exact"}


@examples(400)
@given(any_game)
def test_a_record_replays_to_the_same_state(game):
    record = json.loads(json.dumps(random_record(*game)))
    assert read_record(record).verify() == states(game)[-1]


@examples(200)
@given(any_game)
def test_a_packed_state_comes_back_the_same(game):
    for state in states(game):
        assert unpack(state.rules, json.loads(json.dumps(pack(state)))) == state


@examples(400)
@given(any_game)
def test_a_view_never_depends_on_a_hidden_hand(game):
    for state in some_states(game, 3):
        for seat in (None, *range(len(state.dice))):
            others_changed = tuple(
                hand if other == seat else tuple(die % state.rules.faces + 1 for die in hand)
                for other, hand in enumerate(state.hands)
            )
            assert others_changed != state.hands
            assert seen_by(seat, replace(state, hands=others_changed)) == seen_by(seat, state)
