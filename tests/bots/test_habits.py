"""Each habit as a player would put it, checked on every turn of many rounds."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from games.arena.matches import roll
from games.bots import choose
from games.bots.habits import calls_too_soon
from games.bots.odds import chance
from games.bots.position import Position
from games.bots.sailors import SAILORS
from games.engine import PRESETS, Bid, Raise, Roll, apply, new_game, view
from games.engine.counting import count_hand, ones_are_wild
from tests.engine.playouts import some_rules, table_of


@cache
def turns():
    """Rounds of low raises, with uneven cups, at every size of table and under many rules."""
    rng, states = random.Random(1), []
    for number, rules in enumerate(some_rules(70) * 2):
        size = rng.randint(3, 8) if number % 3 == 0 else 2
        dice = tuple(rng.randint(1, rules.dice) for _ in range(size))
        palifico = rules.palifico and rng.random() < 0.5
        state = replace(new_game(rules, size), dice=dice, palifico=palifico)
        state = apply(state, roll(state, rng))
        for _ in range(5):
            states.append((state, view(table_of(state), state.turn)))
            if not (bids := state.legal_bids(state.turn)):
                break
            state = apply(state, Raise(state.turn, rng.choice(bids[:9])))
    return states


def choices(level, *, opening=None):
    rng = random.Random(level)
    for state, seen in turns():
        if opening in (None, not state.bids):
            move = choose(level, seen, rng)
            bid = move["type"] == "bid"
            yield state, seen, Bid(move["quantity"], move["face"]) if bid else move["type"]


def held(state, face):
    faces = [face, *(made.bid.face for made in state.bids)]
    wild = ones_are_wild(state.rules, faces, palifico=state.palifico)
    return count_hand(state.rules, state.hands[state.turn], face, wild=wild)


def bluffs(level):
    return [
        choice
        for state, _, choice in choices(level)
        if isinstance(choice, Bid)
        and not held(state, choice.face)
        and (state.bids or any(held(state, bid.face) for bid in state.legal_bids(state.turn)))
    ]


def test_the_lookout_never_bluffs():
    assert bluffs("lookout") == []


@pytest.mark.parametrize("level", sorted(set(SAILORS) - {"lookout"}))
def test_the_others_do_bluff(level):
    assert bluffs(level)


def test_the_carpenter_always_opens_on_a_missing_face():
    kept = [
        bid.face not in state.hands[state.turn]
        for state, _, bid in choices("carpenter", opening=True)
        if {legal.face for legal in state.legal_bids(state.turn)} - set(state.hands[state.turn])
    ]
    assert len(kept) > 100
    assert all(kept)


def test_the_navigator_always_opens_with_the_whole_of_its_best_face():
    kept = []
    for state, _, bid in choices("navigator", opening=True):
        whole = [Bid(held(state, face), face) for face in range(1, state.rules.faces + 1)]
        best = {one for one in whole if one.quantity == max(whole).quantity}
        if best & set(state.legal_bids(state.turn)):
            kept.append(bid in best)
    assert len(kept) > 80
    assert all(kept)


def test_the_gunner_calls_only_a_hopeless_bid_while_a_raise_could_be_true():
    chances = [
        chance(seen, state.standing)
        for state, seen, choice in choices("gunner", opening=False)
        if choice == "liar" and any(chance(seen, bid) for bid in state.legal_bids(state.turn))
    ]
    assert len(chances) > 10
    assert max(chances) <= 0.1


def facing(hand, bid):
    """An opening bid in a Pirate duel."""
    state = apply(new_game(PRESETS["pirate"].rules, 2), Roll(((1, 2, 3, 4, 5), hand)))
    return view(table_of(apply(state, Raise(0, bid))), 1)


def answers(level, hand, bid):
    seen = facing(hand, bid)
    return [choose(level, seen, random.Random(seed)) for seed in range(40)]


@pytest.mark.parametrize("level", SAILORS)
def test_only_the_cook_calls_a_likely_bid_when_it_has_a_sure_raise(level):
    calls = answers(level, (2, 3, 5, 5, 6), Bid(2, 2)).count({"type": "liar"})
    assert calls == (40 if level == "cook" else 0)


@pytest.mark.parametrize("level", SAILORS)
def test_no_habit_leads_to_a_call_on_a_bid_that_its_own_hand_makes_true(level):
    assert {"type": "liar"} not in answers(level, (2, 3, 4, 6, 6), Bid(2, 6))


def test_in_a_pirate_duel_the_cook_calls_any_bid_of_two_or_more_that_it_does_not_hold():
    rng = random.Random(1)
    for dice in product(range(1, 6), repeat=2):
        state = replace(new_game(PRESETS["pirate"].rules, 2), dice=dice)
        state = apply(state, roll(state, rng))
        for bid in state.legal_bids(0):
            if bid.quantity > max(1, state.hands[1].count(bid.face)):
                seen = view(table_of(apply(state, Raise(0, bid))), 1)
                assert choose("cook", seen, rng) == {"type": "liar"}


@pytest.mark.parametrize(("quantity", "fits"), [(6, True), (7, False)])
def test_at_a_full_table_the_cook_lets_an_average_bid_pass(quantity, fits):
    """With ones wild, twenty dice hold six and two thirds of a face."""
    bids = (Raise(0, Bid(quantity, 2)),)
    position = Position(PRESETS["classic"].rules, (5,) * 4, 1, (2, 3, 4, 5, 6), bids, False)
    higher = Bid(quantity, 3)
    assert (higher in calls_too_soon(position, [higher, "liar"], {})) == fits


@pytest.mark.parametrize(("slips", "quantity"), [(0, 3), (1, 4)])
def test_a_slip_is_a_bid_of_one_too_many(slips, quantity):
    sailor = replace(SAILORS["lookout"], error=0, slips=slips)
    move = sailor.play(facing((2, 3, 6, 6, 6), Bid(2, 6)), random.Random(1))
    assert move == {"type": "bid", "quantity": quantity, "face": 6}


def test_a_slip_is_never_a_bid_that_cannot_be_true():
    sailor = replace(SAILORS["gunner"], slips=1)
    state = replace(new_game(PRESETS["pirate"].rules, 2), dice=(1, 2))
    state = apply(apply(state, Roll(((6,), (2, 6)))), Raise(0, Bid(1, 6)))
    move = sailor.play(view(table_of(state), 1), random.Random(1))
    assert move == {"type": "bid", "quantity": 2, "face": 6}
