"""Every bid and call of a game, judged by what its player could see."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from games.bots.position import Position
from games.engine import Bid, Call, Raise
from games.engine.state import Reveal
from games.records.record import Step, read_record, stands_for_ones
from games.review.options import (
    ROUNDING,
    Option,
    contenders,
    instead_of_interrupting,
    position_of,
    weigh,
)

EVENS = 0.5 - ROUNDING
CLOSE = 0.1  # A move is sound if the best other choice was likelier by no more than this.
CLEAR = 0.5  # It is a clear mistake if another was likelier by this much.
LONG_SHOT = 0.1  # A bid is only ever needless if its chance was less than this.


class Annotation(StrEnum):
    MISTAKE = auto()
    BLUFF = auto()
    UNLUCKY = auto()  # A sound call that lost.
    LUCKY = auto()  # A rash call that won.


@dataclass(frozen=True, slots=True)
class Decision:
    step: Step
    seat: int
    position: Position
    made: Option
    others: list[Option]  # The likeliest first. Aloud they are not known, so there are none.
    own: bool  # Not made for this seat by the clock or a stand-in.

    @property
    def judged(self) -> bool:
        """Aloud, the log does not say what came before a move, or what else it could have been."""
        return self.own and not self.position.rules.aloud

    @property
    def is_bid(self) -> bool:
        return isinstance(self.made.choice, Bid)

    @property
    def out_of_turn(self) -> bool:
        return not self.step.before.is_on_turn(self.seat)

    @property
    def bid(self) -> Bid:
        """The bid that was made, or that was called."""
        choice = self.made.choice
        return choice if isinstance(choice, Bid) else self.position.bids[-1].bid

    @property
    def reveal(self) -> Reveal | None:
        return None if self.is_bid else self.step.after.reveal

    @property
    def best_other(self) -> Option | None:
        return self.others[0] if self.others else None

    @property
    def shortfall(self) -> float:
        """How much likelier the best other choice was."""
        return self.others[0].chance - self.made.chance if self.others else 0.0

    @property
    def sound(self) -> bool:
        # Even odds are not enough out of turn, where there is no need to risk anything.
        likely = self.made.chance >= EVENS and not self.out_of_turn
        return not self.mistake and (likely or self.shortfall <= CLOSE)

    @property
    def bluff(self) -> bool:
        return self.is_bid and self.made.chance < EVENS

    @property
    def mistake(self) -> bool:
        chance = self.made.chance
        if not self.is_bid:
            return self.shortfall >= CLEAR or (chance == 0 and self.shortfall > CLOSE)
        # These odds ignore what a bid gives away, so they flatter a call. Passing one up is
        # a clear mistake only if it could not lose.
        sure_call = any(not isinstance(c, Bid) and odds == 1 for c, odds in self.others)
        raises = [odds for choice, odds in self.others if isinstance(choice, Bid)]
        needless = chance < LONG_SHOT and max(raises, default=0) - chance >= CLEAR
        return needless or (sure_call and chance < 1)

    @property
    def annotations(self) -> list[Annotation]:
        if not self.judged:
            return []
        chosen_call = self.reveal if self.others else None
        earned = {
            Annotation.MISTAKE: self.mistake,
            Annotation.BLUFF: self.bluff,
            Annotation.UNLUCKY: chosen_call and self.sound and not chosen_call.caller_was_right,
            Annotation.LUCKY: chosen_call and not self.sound and chosen_call.caller_was_right,
        }
        return [annotation for annotation, applies in earned.items() if applies]


def steps_with_decisions(record: Mapping[str, Any]) -> Iterator[tuple[Step, Decision | None]]:
    for step in read_record(record).steps():
        yield step, decision_at(record, step)


def decision_at(record: Mapping[str, Any], step: Step) -> Decision | None:
    """None for a roll, a departure, time, or an entry that only stands for a bid on ones."""
    move, rules = step.entry, step.before.rules
    if not isinstance(move, Raise | Call) or stands_for_ones(rules, record["log"], step.index):
        return None
    return decide(step, move, own=is_own(record, step, move.seat))


def is_own(record: Mapping[str, Any], step: Step, seat: int) -> bool:
    """A bot's move is its own in its own seat, but not where it stands in for a person."""
    is_bot = "bots" in record and record["bots"][seat]
    return step.written.get("by") in (None, "bot" if is_bot else "player")


def decide(step: Step, move: Raise | Call, *, own: bool) -> Decision:
    state, choice = step.before, move.bid if isinstance(move, Raise) else move.kind
    position = position_of(state, move.seat)
    if state.rules.aloud:
        return Decision(step, move.seat, position, weigh(position, choice), [], own)
    bids = [bid for bid in state.legal_bids(move.seat) if bid != choice]
    calls = [call for call in state.legal_calls(move.seat) if call != choice]
    if isinstance(move, Call) and not state.is_on_turn(move.seat):
        others = instead_of_interrupting(position, move.kind, calls)
    else:
        others = contenders(position, bids, calls)
    return Decision(step, move.seat, position, weigh(position, choice), others, own)
