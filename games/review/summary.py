"""A whole game: its rounds, each player's luck and judgement, and where it turned."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.engine import Leave, Roll, State
from games.engine.state import Reveal
from games.records.record import Step, read_record
from games.review.decisions import Annotation, Decision, steps_with_decisions
from games.review.marks import places_at_stake

TURNING_POINTS = 3


@dataclass(slots=True)
class Round:
    roll: Step
    decisions: list[Decision] = field(default_factory=list)
    departures: list[Step] = field(default_factory=list)  # During it, or before the next.

    @property
    def number(self) -> int:
        return self.roll.after.round

    @property
    def reveal(self) -> Reveal | None:
        """None if the round was void, or the game was called off during it."""
        return self.decisions[-1].reveal if self.decisions else None

    def stakes(self) -> Iterator[tuple[Decision, float, bool]]:
        """For each player whom the call put at risk: their move, its odds, and whether it won.

        The odds are those that the review prints by the bids, so that a reader can add them up.
        """
        if not (reveal := self.reveal):
            return
        bid, call = self.decisions[-2:]
        if reveal.call == "liar":
            yield bid, bid.made.read, not reveal.caller_was_right
        yield call, call.made.read, reveal.caller_was_right


@dataclass(slots=True)
class Score:
    """One player's game. Only the first three figures depend on how the dice fell."""

    calls: int = 0  # Those that put them at risk, as the caller or the bidder.
    won: int = 0
    expected: float = 0.0
    choices: int = 0  # Their own moves that had an alternative.
    sound: int = 0
    bluffs: int = 0
    mistakes: int = 0
    called: int = 0  # The calls that they made.
    call_chances: float = 0.0  # That each of those would win, added up.

    @property
    def expected_in_tenths(self) -> float:
        return round(self.expected, 1)

    @property
    def luck(self) -> float:
        """From the rounded figure, so that the three that are shown together add up."""
        return round(self.won - self.expected_in_tenths, 1)


@dataclass(frozen=True, slots=True)
class Review:
    start: State
    end: State
    moves: list[tuple[Step, Decision | None]]
    rounds: list[Round]

    def scores(self) -> list[Score]:
        scores = [Score() for _ in self.start.dice]
        for played in self.rounds:
            for decision, odds, won in played.stakes():
                score = scores[decision.seat]
                score.calls += 1
                score.won += won
                score.expected += odds
            for decision in played.decisions:
                score, chosen = scores[decision.seat], decision.own and bool(decision.best_other)
                score.choices += chosen
                score.sound += chosen and decision.sound
                score.bluffs += decision.judged and decision.bluff
                score.mistakes += decision.judged and decision.mistake
                if not decision.is_bid:
                    score.called += 1
                    score.call_chances += decision.made.read
        return scores

    def dice_by_round(self) -> list[tuple[int, ...]]:
        """Everyone's dice at the start, and after each round."""
        later = [played.roll.after.dice for played in self.rounds[1:]]
        return [self.start.dice, *later, self.end.dice]

    def marks_by_round(self) -> list[tuple[int, ...]]:
        """Everyone's marks after each round. Empty unless the game is for marks."""
        later = [played.roll.after.marks for played in self.rounds[1:]]
        return [*later, self.end.marks] if self.end.marks else []

    def turning_points(self, seat: int | None = None) -> list[Decision]:
        """The moves that mattered most, in order. Those of `seat` count for more."""
        moments = [_moment(played, seat) for played in self.rounds if played.reveal]
        weightiest = sorted(moments, key=lambda moment: -moment[0])[:TURNING_POINTS]
        return sorted((decision for _, decision in weightiest), key=lambda d: d.step.index)


def review(record: Mapping[str, Any]) -> Review:
    start, moves = read_record(record).start, list(steps_with_decisions(record))
    return Review(start, moves[-1][0].after if moves else start, moves, rounds_of(moves))


def rounds_of(moves: Iterable[tuple[Step, Decision | None]]) -> list[Round]:
    rounds: list[Round] = []
    for step, decision in moves:
        if decision:
            rounds[-1].decisions.append(decision)
        elif isinstance(step.entry, Roll):
            rounds.append(Round(step))
        elif isinstance(step.entry, Leave) and rounds:
            rounds[-1].departures.append(step)
    return rounds


def _moment(played: Round, seat: int | None) -> tuple[float, Decision]:
    """How much a round mattered, and the move that lost it (or won it, if none lost)."""
    stakes = list(played.stakes())
    decision, odds, won = min(stakes, key=lambda stake: stake[2])
    drama = 1 + abs(won - odds) + 3 * (Annotation.MISTAKE in decision.annotations)
    involved = any(stake[0].seat == seat for stake in stakes)
    return _cost(played) * drama * (3 if involved else 1), decision


def _cost(played: Round) -> float:
    """The largest share of anyone's dice that it moved, or the places that its mark was worth."""
    reveal, after = played.reveal, played.decisions[-1].step.after
    assert reveal
    if after.rules.for_marks:
        winner = reveal.caller if reveal.caller_was_right else reveal.bids[-1].seat
        return places_at_stake(after, reveal.loser, winner)
    changes = zip(reveal.changes, played.roll.after.dice, strict=True)
    return max(abs(change) / dice for change, dice in changes if dice)
