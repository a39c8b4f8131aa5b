import random
from dataclasses import replace
from statistics import mean

import pytest

from benchmarks.bots.local_response import Cheat, rounds_won
from games.bots import choose
from games.bots.captain import policy
from games.bots.captain.charts import Setup
from games.bots.captain.duels import plans
from games.bots.captain.duels.duel import OPENING, duel_of
from games.bots.captain.duels.horizon import endings
from games.bots.odds import chance, hands
from games.bots.position import Position
from games.engine import PRESETS, Call, Rules, apply
from games.engine.bids import lowest_quantities
from games.engine.counting import count_hand
from tests.bots.positions import after, mix, seen, wandering
from tests.engine.playouts import random_rules


def turns(seed):
    """Each state of a random duel, with its tables for the seat on turn and its standing claim."""
    rng = random.Random(seed)
    for state in wandering(random_rules(rng), 2, rng):
        duel = duel_of(Setup(state.rules, (state.dice[state.turn], state.dice[1 - state.turn])))
        claim = OPENING
        for made in state.bids:
            claim = duel.claim(claim, made.bid)
        yield state, duel, claim


@pytest.mark.parametrize("seed", range(40))
def test_its_tables_have_the_engines_moves_and_the_exact_odds(seed):
    for state, duel, standing in turns(seed):
        least = lowest_quantities(state.legal_bids(state.turn))
        assert {bid.face: bid.quantity for bid in map(duel.bid, duel.raises(standing))} == least
        assert state.legal_calls(state.turn) == (duel.calls if standing else ())
        hand = duel.cups[0].numbers[tuple(sorted(state.hands[state.turn]))]
        for claim in duel.raises(standing):
            expected = chance(seen(state), duel.bid(claim))
            assert duel.by_hand[0][claim, hand] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("seed", range(40))
def test_a_call_is_worth_the_root_of_what_the_engine_awards(seed):
    for state, duel, standing in list(turns(seed))[1:]:
        seat, rules, face = state.turn, state.rules, state.bids[-1].bid.face
        wild = Position.of(seen(state)).wild(face)
        own, other = (count_hand(rules, state.hands[s], face, wild=wild) for s in (seat, 1 - seat))
        for kind, call in enumerate(duel.calls):
            reveal = apply(state, Call(seat, call)).reveal
            won = reveal.changes[seat] - reveal.changes[1 - seat]
            if rules.for_marks or rules.shedding:
                won = 1 if reveal.caller_was_right else -1
            worth = endings(duel)[0, kind, standing, 0, other, own]
            assert worth * abs(worth) == pytest.approx(won)


@pytest.mark.parametrize("seed", range(12))
def test_it_has_a_mix_of_legal_moves_in_any_duel(seed):
    for state, _, _ in turns(seed):
        shares = list(mix(state).values())
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)


def test_a_move_does_not_depend_on_what_the_process_remembers_and_takes_few_searches():
    rng = random.Random(3)
    states = list(wandering(PRESETS["classic"].rules, 2, rng))[: 2 * plans.CHAIN + 3]
    assert len(states) > 2 * plans.CHAIN + 1
    remembered = [
        (mix(state), choose("captain", seen(state), random.Random(1))) for state in states
    ]
    for state, played in zip(states, remembered, strict=True):
        plans.forget()
        assert (mix(state), choose("captain", seen(state), random.Random(1))) == played
        assert plans.plan_after.cache_info().misses <= plans.CHAIN


def test_it_mostly_opens_on_what_it_holds_but_not_always():
    rules = replace(PRESETS["spot-on"].rules, dice=3)
    lacked = 0
    for hand, likelihood in hands(3, 6):
        opening = mix(after(rules, (hand, (1, 2, 3))))
        lacked += likelihood * sum(share for bid, share in opening.items() if bid.face not in hand)
    assert 0.05 < lacked < 0.5


def test_it_doubts_a_bid_more_the_less_it_holds():
    rules = Rules(dice=3)
    none, one = (
        mix(after(rules, ((1, 1, 1), hand), (3, 5)))["liar"] for hand in [(2, 3, 4), (5, 5, 4)]
    )
    assert none > 0.9 > one


def test_a_table_that_is_down_to_two_is_a_duel():
    rules = replace(PRESETS["classic"].rules, dice=2)
    duel = after(rules, ((1, 4), (2, 2)), (2, 4))
    left = replace(duel, dice=(2, 2, 0), hands=(*duel.hands, ()), places=(0, 0, 3))
    assert mix(left) == mix(duel)


@pytest.mark.slow
def test_a_player_who_knows_its_strategy_wins_little():
    cheat = Cheat(replace(PRESETS["pirate"].rules, dice=2), policy.strategy)
    # Against the Bosun, such a player gains over 0.4 a round.
    assert 2 * mean(rounds_won("captain", cheat, 800, seed=1)) - 1 < 0.25
