"""An ended game as a row of frames, each of which is a view like those of live play."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from games.engine import Call, Controller, Leave, Raise, Roll, State, Table, View, view
from games.engine.entries import LastMove
from games.engine.table import Phase
from games.records.record import Step, read_record
from games.review.decisions import Decision, decision_at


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


class Replay:
    def __init__(self, record: Mapping[str, Any]) -> None:
        self.record = record
        self.start = (read := read_record(record)).start
        self.steps = list(read.steps())
        self.last = len(self.steps) if read.aborted else len(self.steps) - 1

    @property
    def round_starts(self) -> list[int]:
        return [step.index for step in self.steps if isinstance(step.entry, Roll)]

    def frame(self, index: int) -> Frame:
        """The nearest that there is."""
        index = max(0, min(index, self.last))
        if index == len(self.steps):
            return Frame(index, self.steps[-1].after if self.steps else self.start)
        step = self.steps[index]
        return Frame(index, step.after, step, decision_at(self.record, step))
