"""The five opponents between the Deckhand and the Bosun.

They are one bot: the Bosun, with a habit and less skill. Habits beat one another in circles, so
after changing a setting, run `python -m benchmarks.bots.results ladder ratings`.
"""

import random
from dataclasses import dataclass
from math import exp

from games.bots import bosun, habits
from games.bots.odds import Spread, at_least, spread
from games.bots.position import Choice, Position, move_by
from games.engine import Bid, MoveDict, View

DUEL_DICE = 5  # The hidden dice at the start of a duel, for which `error` is set.


@dataclass(frozen=True)
class Sailor:
    habit: habits.Habit
    heed: float  # How far it takes bids as evidence: 0 is not at all, and 1 is as the Bosun does.
    error: float  # How far its hunch about a face strays, as the log of the odds of one more die.
    bluffs: float  # How often it bids as though it held one more of some face.
    slips: float  # How often it bids one more than its judgement says.

    def play(self, view: View, rng: random.Random | None = None) -> MoveDict:
        return move_by(self._decide, view, rng)

    def interrupt(self, view: View, rng: random.Random | None = None) -> MoveDict | None:
        """As the Bosun does: hunches would cut short nearly every round."""
        return bosun.interrupt(view, rng)

    def _decide(self, position: Position, legal: list[Choice], rng: random.Random) -> Choice:
        faces = range(1, position.rules.faces + 1)
        spreads = {face: self._believed(position, face, rng) for face in faces}
        fitting = self.habit(position, legal, spreads) or legal
        choice = bosun.best_choice(position, fitting, spreads, rng, bluffs=self.bluffs)
        if isinstance(choice, Bid) and rng.random() < self.slips:
            higher = Bid(choice.quantity + 1, choice.face)
            if higher in fitting and at_least(spreads[higher.face], higher.quantity):
                return higher
        return choice

    def _believed(self, position: Position, face: int, rng: random.Random) -> Spread:
        """The chance of each count. A hunch never makes the impossible seem possible."""
        counts = spread(position, face)
        if any(made.bid.face == face for made in position.bids):
            chances = zip(counts, bosun.read_table(position, face), strict=True)
            counts = tuple(plain + self.heed * (read - plain) for plain, read in chances)
        # Over more hidden dice the same hunch would move the count further, so it is scaled down.
        hidden = sum(position.dice) - len(position.hand)
        hunch = rng.gauss(0, self.error) * min(1, DUEL_DICE / hidden) ** 0.5
        weights = [chance * exp(hunch * count) for count, chance in enumerate(counts)]
        whole = sum(weights)
        return tuple(weight / whole for weight in weights)


SAILORS = {
    "cook": Sailor(habits.calls_too_soon, heed=0.75, error=0.4, bluffs=0.1, slips=0.24),
    "lookout": Sailor(habits.never_bluffs, heed=0.8, error=1.2, bluffs=0, slips=0.14),
    "gunner": Sailor(habits.calls_too_late, heed=0.5, error=0.6, bluffs=0.2, slips=0.08),
    "carpenter": Sailor(
        habits.opens_on_a_missing_face, heed=0.7, error=0.8, bluffs=0.1, slips=0.01
    ),
    "navigator": Sailor(habits.opens_with_all_it_holds, heed=0.5, error=0, bluffs=0.4, slips=0.05),
}
