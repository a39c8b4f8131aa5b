"""Every bid and call of a game, judged by what its player could see."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from games.bots.position import Choice, Position
from games.engine import Bid, Call, Raise
from games.engine.state import Reveal
from games.records.record import Step, read_record, stands_for_ones
from games.review.options import Option, plain_chance, position_of
from games.review.ranking import Ranking

EVENS = 0.5 - 1e-9  # Odds that are exactly even must not fall short by a rounding error.
CLOSE = 0.1  # A move is sound if the best was worth no more than this above it.

# An appraisal takes milliseconds, and a game that is drawn out on purpose has thousands of moves.
LAST_ENTRIES = 1000  # Only so much of the end of a log is appraised,
MOST_BIDS = 60  # and in each round, only moves that follow no more bids than this.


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
    own: bool  # Not made for this seat by the clock or a stand-in.
    appraised: bool = False  # If not, every figure of `made` is its plain odds.
    best_other: Option | None = None
    best: bool = True  # No other choice ranked above it, so it was the coach's move.
    mistake: bool = False  # It was clearly worse than the best.

    @property
    def judged(self) -> bool:
        return self.own and self.appraised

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
    def shortfall(self) -> float:
        """How much more the best choice was worth."""
        return max(0.0, self.best_other.worth - self.made.worth) if self.best_other else 0.0

    @property
    def sound(self) -> bool:
        return self.shortfall <= CLOSE

    @property
    def bluff(self) -> bool:
        return self.is_bid and is_bluff(self.made.plain)

    @property
    def annotations(self) -> list[Annotation]:
        if not self.judged:
            return []
        chosen_call = self.reveal if self.best_other else None
        earned = {
            Annotation.MISTAKE: self.mistake,
            Annotation.BLUFF: self.bluff,
            Annotation.UNLUCKY: chosen_call and self.sound and not chosen_call.caller_was_right,
            Annotation.LUCKY: chosen_call and not self.sound and chosen_call.caller_was_right,
        }
        return [annotation for annotation, applies in earned.items() if applies]


def is_bluff(plain: float) -> bool:
    """It goes by the bidder's hand alone, since it tells of the player and not of their skill."""
    return plain < EVENS


def steps_with_decisions(record: Mapping[str, Any]) -> Iterator[tuple[Step, Decision | None]]:
    for step in read_record(record).steps():
        yield step, decision_at(record, step)


def decision_at(record: Mapping[str, Any], step: Step) -> Decision | None:
    """None for a roll, a departure, time, or an entry that only stands for a bid on ones."""
    move, rules = step.entry, step.before.rules
    if not isinstance(move, Raise | Call) or stands_for_ones(rules, record["log"], step.index):
        return None
    seat, choice = move.seat, move.bid if isinstance(move, Raise) else move.kind
    own = is_own(record, step, seat)
    if is_appraised(record, step):
        return _appraised(step, seat, choice, own=own)
    position = position_of(step.before, seat)
    plain = plain_chance(position, choice)
    return Decision(step, seat, position, Option(choice, plain, plain, plain), own)


def is_appraised(record: Mapping[str, Any], step: Step) -> bool:
    """Aloud, the log does not say what came before a move, or what else it could have been."""
    state, to_go = step.before, len(record["log"]) - step.index
    return not state.rules.aloud and len(state.bids) <= MOST_BIDS and to_go <= LAST_ENTRIES


def is_own(record: Mapping[str, Any], step: Step, seat: int) -> bool:
    """A bot's move is its own in its own seat, but not where it stands in for a person."""
    is_bot = "bots" in record and record["bots"][seat]
    return step.written.get("by") in (None, "bot" if is_bot else "player")


def _appraised(step: Step, seat: int, choice: Choice, *, own: bool) -> Decision:
    ranking = Ranking(step.before, seat)
    made = ranking.option(choice)
    return Decision(
        step,
        seat,
        ranking.position,
        made,
        own,
        appraised=True,
        best_other=next((option for option in ranking.options if option != made), None),
        best=made == ranking.best,
        mistake=ranking.is_clearly_worse(made),
    )
