"""The review in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bots.position import Choice, Position
from games.engine import Bid, Roll
from games.engine.counting import is_stair
from games.engine.state import Reveal
from games.engine.words import number
from games.records.record import Step
from games.review.decisions import EVENS, Decision
from games.review.options import Option, held
from games.review.replay import Frame
from games.review.summary import Round, Score

NOTABLE_LUCK = 1.0  # Rounds.


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def choice_name(choice: Choice) -> str:
    return str(choice) if isinstance(choice, Bid) else "“liar”" if choice == "liar" else "“spot on”"


def with_odds(option: Option) -> str:
    outcome = "true" if isinstance(option.choice, Bid) else "right"
    return f"{choice_name(option.choice)}, {outcome} {percent(option.chance)} of the time"


def holding(position: Position, face: int, whose: str) -> str:
    """As in "With your two"."""
    count = held(position, face)
    if is_stair(position.rules, position.hand):
        return f"With {whose} stair, worth {number(count)}"
    return f"With {whose} {number(count)}" if count else f"With none of {whose} own"


def how_true(chance: float) -> str:
    if chance in (0, 1):
        return "it had to be true" if chance else "it could not be true"
    return f"it was true {percent(chance)} of the time"


def there_were(count: int) -> str:
    return "There was one" if count == 1 else f"There were {number(count) if count else 'none'}"


@dataclass(frozen=True, slots=True)
class Narrator:
    """Speaks to the player in `reader`'s seat, if any, and of everyone else by name."""

    names: Sequence[str]
    reader: int | None = None

    def name(self, seat: int) -> str:
        return "You" if seat == self.reader else self.names[seat]

    def whom(self, seat: int) -> str:
        return "you" if seat == self.reader else self.names[seat]

    def decision(self, decision: Decision) -> str:
        """You called four 5s. With your two, it was true 74% of the time."""
        choice, chance = decision.made
        hand = holding(
            decision.position,
            decision.bid.face,
            "your" if decision.seat == self.reader else "their",
        )
        if choice == "exact":
            odds = f"it was exactly right {percent(chance)} of the time"
        else:
            odds = how_true(decision.truth)
        return f"{self.deed(decision)}. {hand}, {odds}."

    def alternative(self, decision: Decision) -> str:
        if decision.best_other is None:
            return "There was no other move."
        return f"Best other choice: {with_odds(decision.best_other)}."

    def ending(self, played: Round) -> str:
        """How a round ended, and who left."""
        told = []
        if played.reveal:
            told = [f"{self.deed(played.decisions[-1])}.", self.ruling(played.reveal)]
        return " ".join([*told, *map(self.departure, played.departures)]) or "It was called off."

    def departure(self, step: Step) -> str:
        how = "forfeited on time" if step.written.get("by") == "clock" else "resigned"
        return f"{self.name(step.written['seat'])} {how}."

    def caption(self, frame: Frame, eyes: int | None) -> str:
        """Through one seat's `eyes`, another's odds would give their hand away."""
        if frame.step is None:
            return "The game was called off."
        if isinstance(frame.step.entry, Roll):
            assert frame.state.turn is not None
            opener = self.whom(frame.state.turn)
            return f"Round {frame.state.round} is rolled, for {opener} to open."
        if not (decision := frame.decision):
            return self.departure(frame.step)
        if eyes in (None, decision.seat):
            return self.decision(decision)
        return f"{self.deed(decision)}."

    def deed(self, decision: Decision) -> str:
        verb = "bid" if decision.is_bid else "called"
        deed = f"{verb}{' spot on to' * (decision.made.choice == 'exact')} {decision.bid}"
        if decision.own:
            return f"{self.name(decision.seat)} {deed}"
        mover = "The clock" if decision.step.written["by"] == "clock" else "A stand-in"
        return f"{mover} {deed} for {self.whom(decision.seat)}"

    def ruling(self, reveal: Reveal) -> str:
        right, found = reveal.caller_was_right, there_were(reveal.count)
        if reveal.call == "exact":
            return f"{found}, so the call was {'right' if right else 'wrong'}."
        return f"{found}, so {self.whom(reveal.bids[-1].seat if right else reveal.caller)} lost."


def second_opinion(name: str, option: Option, decision: Decision) -> str:
    if option.choice == decision.made.choice:
        return f"{name} would have done the same."
    verb = "called"
    if isinstance(option.choice, Bid):
        verb = "bluffed with" if option.chance < EVENS else "bid"
    return f"{name} would have {verb} {with_odds(option)}."


def verdict(score: Score) -> str:
    """Luck or judgement? Said to the player whose score it is."""
    if not score.showdowns:
        return "No round came down to a bid or a call of yours, so luck played no part."
    if abs(score.luck) < NOTABLE_LUCK:
        dice = "The dice were about even"
    else:
        dice = f"The dice were {'with' if score.luck > 0 else 'against'} you"
    rounds = f"{score.won} of your {score.showdowns} round{'s' * (score.showdowns != 1)}"
    mistakes = number(score.mistakes) if score.mistakes else "no"
    return (
        f"{dice}: you won {rounds}, where the odds gave you {score.expected:.1f}. "
        f"You made {mistakes} clear mistake{'s' * (score.mistakes != 1)}."
    )
