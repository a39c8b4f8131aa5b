"""Games set up by hand, for tests that show the dice that matter."""

from dataclasses import dataclass, replace

import pytest

from games.engine import (
    PRESETS,
    Bid,
    Call,
    IllegalMove,
    Leave,
    Raise,
    Roll,
    Rules,
    State,
    Time,
    apply,
    new_game,
)


@dataclass(frozen=True)
class Tabletop:
    state: State

    def __getattr__(self, name):
        return getattr(self.state, name)

    def legal_bids(self):
        return self.state.legal_bids(self.turn)

    def legal_calls(self):
        return self.state.legal_calls(self.turn)

    def then(self, entry):
        return Tabletop(apply(self.state, entry))

    def roll(self, hands):
        return self.then(Roll(read_hands(hands)))

    def bid(self, quantity, face):
        return self.then(Raise(self.turn, Bid(quantity, face)))

    def call_liar(self, seat=None):
        return self.then(Call(self.turn if seat is None else seat, "liar"))

    def call_exact(self, seat=None):
        return self.then(Call(self.turn if seat is None else seat, "exact"))

    def leave(self, seat):
        return self.then(Leave(seat))

    def time(self):
        return self.then(Time())

    def least(self):
        """The lowest legal quantity of each face that may be bid."""
        faces = {face for _, face in self.legal_bids()}
        return {face: min(q for q, f in self.legal_bids() if f == face) for face in faces}


def read_hands(hands):
    """As in "123 - 55", where seat 1 is out."""
    return tuple(tuple(map(int, hand.strip("-"))) for hand in hands.split())


def game(hands, preset=None, **settings):
    """A round just rolled, in which each player has as many dice as `hands` shows."""
    rules = (PRESETS[preset].rules if preset else Rules()).changed(settings)
    dice = tuple(map(len, read_hands(hands)))
    return Tabletop(replace(new_game(rules, len(dice)), dice=dice)).roll(hands)


def refusal(move, *arguments):
    with pytest.raises(IllegalMove) as caught:
        move(*arguments)
    return str(caught.value)
