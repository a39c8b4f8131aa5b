"""The five opponents between the Deckhand and the Bosun: one bot, with a habit and some skill."""

import random
from dataclasses import dataclass
from itertools import zip_longest

from games.bots.bosun import RAISE_BONUS, RAISE_JITTER, read_table
from games.bots.habits import (
    Habit,
    Worths,
    calls_only_when_sure,
    calls_too_soon,
    follows_the_face,
    never_bluffs,
    opens_on_a_missing_face,
)
from games.bots.odds import Spread, at_least, exactly, spread
from games.bots.position import Choice, Position, interruption_by, move_by
from games.bots.stakes import best_interruption
from games.engine import Bid, MoveDict, View
from games.engine.entries import CallKind


@dataclass(frozen=True)
class Sailor:
    habit: Habit
    heed: float  # How far it takes bids as evidence: 0 is not at all, 1 is as the Bosun does.
    error: float  # How far its sense of a chance strays.

    def play(self, view: View, rng: random.Random | None = None) -> MoveDict:
        return move_by(self._decide, view, rng)

    def interrupt(self, view: View, rng: random.Random | None = None) -> MoveDict | None:
        return interruption_by(self._decide_off_turn, view, rng)

    def _decide(self, position: Position, legal: list[Choice], rng: random.Random) -> Choice:
        worths = self._worths(position, legal, rng)
        return max(self.habit(position, worths) or legal, key=worths.__getitem__)

    def _decide_off_turn(
        self, position: Position, calls: list[CallKind], rng: random.Random
    ) -> CallKind | None:
        return best_interruption(position, calls, read_table(position, position.bids[-1].bid.face))

    def _worths(self, position: Position, legal: list[Choice], rng: random.Random) -> Worths:
        faces = range(1, position.rules.faces + 1)
        counts = {face: self._counts(position, face) for face in faces}
        errors = {face: rng.gauss(0, self.error) for face in faces}

        def worth(choice: Choice) -> float:
            quantity, face = choice if isinstance(choice, Bid) else position.bids[-1].bid
            if choice == "exact":
                return exactly(counts[face], quantity)
            chance = at_least(counts[face], quantity)
            chance += errors[face] * chance * (1 - chance)
            if choice == "liar":
                return 1 - chance
            return chance * (RAISE_BONUS + rng.uniform(0, RAISE_JITTER))

        return {choice: worth(choice) for choice in legal}

    def _counts(self, position: Position, face: int) -> Spread:
        pairs = zip_longest(spread(position, face), read_table(position, face), fillvalue=0.0)
        return tuple(plain + self.heed * (read - plain) for plain, read in pairs)


CREW = {
    "cook": Sailor(calls_too_soon, heed=0, error=0.5),
    "lookout": Sailor(calls_only_when_sure, heed=0, error=0.5),
    "gunner": Sailor(follows_the_face, heed=0.5, error=0.3),
    "carpenter": Sailor(never_bluffs, heed=0.5, error=0.2),
    "navigator": Sailor(opens_on_a_missing_face, heed=1, error=0),
}
