"""An ended game as a row of frames, each of which is a view like those of live play."""

from dataclasses import dataclass
from typing import cast

from games.engine import Call, Controller, Leave, Raise, State, Table, View, view
from games.engine.entries import LastMove
from games.engine.table import Phase
from games.records.record import Step
from games.review.decisions import Decision


@dataclass(frozen=True, slots=True)
class Frame:
    """The table just after one entry of the log. A game that was called off has one frame more."""

    index: int
    state: State
    step: Step | None = None
    decision: Decision | None = None

    @property
    def phase(self) -> Phase:
        if self.step is None or self.state.over:
            return "over"
        if isinstance(self.step.entry, Call):
            return "reveal"
        return "rolling" if isinstance(self.step.entry, Leave) else "bidding"

    @property
    def stands_for_ones(self) -> bool:
        """Its entry says only that ones were bid aloud, and is nobody's move."""
        return bool(self.step and isinstance(self.step.entry, Raise) and not self.decision)

    @property
    def last_move(self) -> LastMove | None:
        if self.step is None or "seat" not in self.step.written or self.stands_for_ones:
            return None
        move = {"by": "player", **self.step.written}
        return cast(LastMove, {key: move[key] for key in move if key in LastMove.__annotations__})

    def seen_by(
        self, seat: int | None, players: tuple[Controller, ...], game: str, seal: str
    ) -> View:
        table = Table(
            self.state, players, game, self.index, self.phase, seal=seal, last_move=self.last_move
        )
        return view(table, seat)

    def as_heard(self, seen: View) -> View:
        """Aloud, nobody is known to be on turn, or to have made any bid but the last."""
        if not (self.state.rules.aloud and seen["round"]) or self.phase == "rolling":
            return seen
        bids = seen["round"]["bids"][-1:] if self.decision else []
        return {**seen, "turn": None, "round": {**seen["round"], "bids": bids}}
