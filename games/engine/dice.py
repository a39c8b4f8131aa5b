"""Dice that anyone can check afterwards. docs/dice.md gives the derivation."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice

from games.engine.entries import Move, Roll, entry_as_dict
from games.engine.state import State

NO_MOVES = "0" * 64


def new_seed() -> str:
    return secrets.token_hex(32)


def seal(seed: str) -> str:
    """What the table shows while the seed is secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Shaker:
    """The source of a game's rolls: its seed, and a running hash of its moves."""

    seed: str
    trail: str = NO_MOVES  # The hash of the moves so far.

    def after(self, move: Move) -> "Shaker":
        words = " ".join(map(str, [self.trail, *entry_as_dict(move).values()]))
        return replace(self, trail=hashlib.sha256(words.encode()).hexdigest())

    def roll(self, state: State) -> Roll:
        """The hands of the round that `state` is waiting for."""
        dice = self._dice(state.round + 1, state.rules.faces)
        return Roll(tuple(tuple(islice(dice, held)) for held in state.dice))

    def _dice(self, round_number: int, faces: int) -> Iterator[int]:
        # Bytes past the last whole multiple of `faces` would favour the low faces.
        limit = 256 - 256 % faces
        for block in count():
            message = f"{round_number} {self.trail} {block}"
            digest = hmac.digest(self.seed.encode(), message.encode(), "sha256")
            yield from (byte % faces + 1 for byte in digest if byte < limit)
