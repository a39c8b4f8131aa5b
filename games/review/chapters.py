"""A log cut at each roll. A chapter can be read without those before it, and holds its odds."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

from games.engine import Bid, Call, Raise, Rules, State
from games.engine.packing import pack, unpack
from games.records.record import Step, steps_from
from games.review.decisions import Decision
from games.review.options import Option, position_of
from games.review.replay import Frame
from games.review.summary import Round, rounds_of

FLAGS = ("own", "appraised", "best", "mistake")  # Of a `Decision`.


@dataclass(frozen=True, slots=True)
class Chapter:
    """One round. Anyone who left before the first roll is in a chapter before it."""

    first: int  # The index of its first entry.
    before: State
    log: Sequence[Mapping[str, Any]]
    odds: Sequence[Mapping[str, Any] | None]  # For each entry that was a decision.

    @classmethod
    def of(cls, moves: Sequence[tuple[Step, Decision | None]]) -> Self:
        opening, _ = moves[0]
        log = [step.written for step, _ in moves]
        odds = [_pack_odds(decision) if decision else None for _, decision in moves]
        return cls(opening.index, opening.before, log, odds)

    def as_json(self) -> str:
        """Text, which the web process can store without reading it."""
        packed = {"before": pack(self.before), "log": self.log, "odds": self.odds}
        return json.dumps(packed, separators=(",", ":"))

    @classmethod
    def from_json(cls, rules: Rules, first: int, text: str) -> Self:
        packed = json.loads(text)
        return cls(first, unpack(rules, packed["before"]), packed["log"], packed["odds"])

    def frame(self, index: int) -> Frame:
        (step,) = islice(self._steps(), index - self.first, index - self.first + 1)
        return Frame(index, step.after, step, self._decision(step))

    def round(self, since: int = 0) -> Round:
        """With the decisions from that index on. A long round has hundreds."""
        (played,) = rounds_of(
            (step, self._decision(step) if step.index >= since else None) for step in self._steps()
        )
        return played

    def _steps(self) -> Iterator[Step]:
        return steps_from(self.before, self.log, self.first)

    def _decision(self, step: Step) -> Decision | None:
        if (odds := self.odds[step.index - self.first]) is None:
            return None
        assert isinstance(step.entry, Raise | Call)
        seat = step.entry.seat
        made, *others = (
            Option(Bid(*choice) if isinstance(choice, list | tuple) else choice, *figures)
            for choice, *figures in odds["options"]
        )
        position, best_other = position_of(step.before, seat), next(iter(others), None)
        flags = {flag: flag in odds["flags"] for flag in FLAGS}
        return Decision(step, seat, position, made, best_other=best_other, **flags)


def _pack_odds(decision: Decision) -> dict[str, Any]:
    return {
        "options": [decision.made, *filter(None, [decision.best_other])],
        "flags": [flag for flag in FLAGS if getattr(decision, flag)],
    }
