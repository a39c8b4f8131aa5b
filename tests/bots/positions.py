"""States for the Captain to move in, and its mix there."""

from dataclasses import replace

from games.arena.matches import roll
from games.bots.captain import policy
from games.bots.position import Position
from games.engine import Bid, Controller, Raise, Roll, Table, apply, new_game, view


def seen(state):
    return view(Table(state, (Controller("someone"),) * len(state.dice)), state.turn)


def after(rules, hands, *bids):
    state = apply(new_game(rules, len(hands)), Roll(hands))
    for bid in bids:
        state = apply(state, Raise(state.turn, Bid(*bid)))
    return state


def mix(state):
    position, legal = (
        Position.of(seen(state)),
        [*state.legal_bids(state.turn), *state.legal_calls(state.turn)],
    )
    (shares,) = policy.strategy(position, legal, [position.hand])
    return dict(zip(legal, shares, strict=True))


def wandering(rules, size, rng):
    """Each turn of a round of low raises, with uneven cups, right up to the highest bid."""
    dice = tuple(rng.randint(1, rules.dice) for _ in range(size))
    state = replace(new_game(rules, size), dice=dice)
    state = apply(state, roll(state, rng))
    yield state
    while bids := state.legal_bids(state.turn):
        state = apply(state, Raise(state.turn, rng.choice(bids[: 2 + len(state.bids)])))
        yield state
