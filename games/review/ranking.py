"""All of one player's choices in the coach's order, and which of them are clearly worse."""

from games.bots.position import Choice
from games.bots.reading import TRUSTING, WARY, Reader
from games.engine import State
from games.review.appraisal import Appraisal, appraise, worth_of_passing
from games.review.options import PASS, Action, Option, position_of

# A gap in worth that the appraisal's error does not explain. `benchmarks.puzzles` measures that.
MARGIN = 0.2


class Ranking:
    """For a seat that is on turn, or that may call out of turn."""

    def __init__(self, state: State, seat: int) -> None:
        self.position = position = position_of(state, seat)
        self.legal: tuple[Choice, ...] = (*state.legal_bids(seat), *state.legal_calls(seat))
        self.appraisals: list[Appraisal] = appraise(position, self.legal)
        self.options = [Option(a.choice, a.plain, a.read, a.worth) for a in self.appraisals]
        self._worths: dict[tuple[Action, Reader], float] = {}
        self.out_of_turn = not state.is_on_turn(seat)
        if self.out_of_turn:
            passing = Option(PASS, 0.0, 0.0, worth_of_passing(position))
            self.options.insert(sum(each.worth > passing.worth for each in self.options), passing)

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, choice: Action) -> Option:
        return next(option for option in self.options if option.choice == choice)

    def is_clearly_worse(self, option: Option) -> bool:
        """Than the best, by the margin, whether the bids are believed more than usual or less."""
        return self.best.worth - option.worth >= MARGIN and all(
            self._worth(self.best.choice, reader) - self._worth(option.choice, reader) >= MARGIN
            for reader in (TRUSTING, WARY)
        )

    def _worth(self, choice: Action, reader: Reader) -> float:
        if (choice, reader) not in self._worths:
            self._worths[choice, reader] = (
                worth_of_passing(self.position, reader)
                if choice == PASS
                else appraise(self.position, [choice], reader)[0].worth
            )
        return self._worths[choice, reader]
