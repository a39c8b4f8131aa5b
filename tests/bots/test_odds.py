from itertools import product

import pytest

from games.bots.odds import chance, chance_exactly
from games.engine import Bid, Call, Controller, Raise, Roll, Rules, State, Table, apply, view

WILD = {"wild_ones": "always"}
TABLES = {
    "plain": (Rules(dice=2), [(3, 3), 2, 1], [], False),
    "wild": (Rules(dice=2, **WILD), [(1, 4), 2, 2], [], False),
    "stairs": (Rules(dice=3, faces=4, stair=True, **WILD), [(2, 4), 3, 1], [], False),
    "a stair in hand": (Rules(dice=2, stair=True, **WILD), [(2, 1), 2, 0, 1], [], False),
    "before ones are bid": (Rules(dice=2, wild_ones="until_bid"), [(1, 5), 2], [], False),
    "after ones are bid": (Rules(dice=2, wild_ones="until_bid"), [(1, 5), 2], [Bid(1, 1)], False),
    "palifico": (Rules(dice=2, palifico=True, **WILD), [(1,), 2, 1], [], True),
}


def seen_by(seat, state):
    return view(Table(state, (Controller("someone"),) * len(state.dice)), seat)


def deals(rules, hand, cups, earlier, palifico):
    dice = (len(hand), *cups)
    start = State(rules, dice, places=(None,) * len(dice), palifico=palifico)
    for hidden in product(*(product(range(1, rules.faces + 1), repeat=n) for n in cups)):
        state = apply(start, Roll((hand, *hidden)))
        for bid in earlier:
            state = apply(state, Raise(state.turn, bid))
        yield state


def count_when_called(state, bid):
    state = apply(state, Raise(state.turn, bid))
    return apply(state, Call(state.turn, "liar")).reveal.count


@pytest.mark.parametrize("name", TABLES)
def test_the_odds_are_those_of_playing_out_every_deal(name):
    rules, (hand, *cups), earlier, palifico = TABLES[name]
    states = list(deals(rules, hand, cups, earlier, palifico))
    seen, legal = seen_by(0, states[0]), states[0].legal_bids(states[0].turn)
    for face in {bid.face for bid in legal}:
        bids = [bid for bid in legal if bid.face == face]
        counts = [count_when_called(state, bids[0]) for state in states]
        for bid in bids:
            true = sum(count >= bid.quantity for count in counts)
            assert chance(seen, bid) == pytest.approx(true / len(counts))
            spot_on = counts.count(bid.quantity)
            assert chance_exactly(seen, bid) == pytest.approx(spot_on / len(counts))


def test_what_is_certain_or_impossible_is_exactly_one_or_nought():
    seen = seen_by(0, next(deals(Rules(), (4, 4, 2, 2, 3), [5], [], False)))
    assert chance(seen, Bid(2, 4)) == 1
    assert chance(seen, Bid(8, 4)) == 0
    assert chance_exactly(seen, Bid(1, 4)) == 0


def test_a_spectator_knows_no_hand():
    seen = seen_by(None, next(deals(Rules(dice=1), (6,), [1], [], False)))
    assert chance(seen, Bid(2, 6)) == pytest.approx(1 / 36)
