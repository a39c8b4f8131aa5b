"""What a player's own moves give away, as counts that add up over games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from itertools import pairwise
from math import exp, log, sqrt
from typing import Any, NamedTuple

from games.engine import Call, Raise
from games.engine.reasons import Reason
from games.records.record import Step, read_record
from games.review.decisions import is_bluff, is_own
from games.review.options import held, plain_chance, position_of

Tally = dict[str, float]

QUICKEST, SLOWEST = 0.1, 600.0  # Seconds. A wait longer than any turn clock was a pause.
ENOUGH_TIMINGS = 10
BEYOND_CHANCE = 2.0  # Standard errors.


class Rate(NamedTuple):
    label: Reason
    times: int
    of: int
    unit: str  # What `of` counts: "bids", "bluffs", "calls" or "openings".

    @property
    def share(self) -> float | None:
        return self.times / self.of if self.of else None


class Pace(NamedTuple):
    """How long some raises took, on a log scale so that one long think does not decide it."""

    raises: int
    mean: float
    variance: float  # Of the mean.

    @property
    def seconds(self) -> float:
        return exp(self.mean)


class Tells(NamedTuple):
    games: int
    rates: list[Rate]
    bluffing: Pace
    honest: Pace

    @property
    def timing(self) -> Reason:
        if min(self.bluffing.raises, self.honest.raises) < ENOUGH_TIMINGS:
            return Reason("It is too early to say whether you take longer when you lie.")
        gap = self.bluffing.mean - self.honest.mean
        if abs(gap) <= BEYOND_CHANCE * sqrt(self.bluffing.variance + self.honest.variance) + 1e-6:
            return Reason("Your timing gives nothing away so far.")
        if gap > 0:
            return Reason("You take longer when you lie.")
        return Reason("You are quicker when you lie.")


def tally(record: Mapping[str, Any], seat: int) -> Tally:
    """One game's counts, over the moves that `seat` made for themselves."""
    if (read := read_record(record)).start.rules.aloud:
        return {}  # Its log has only the bids that were called, and no true times.
    counts: Tally = defaultdict(float, games=1)
    for previous, step in pairwise(read.steps()):
        move = step.entry
        if isinstance(move, Raise | Call) and move.seat == seat and is_own(record, step, seat):
            following = record["log"][step.index + 1 : step.index + 2]
            called = any(entry["type"] in ("liar", "exact") for entry in following)
            for key, amount in _counts(step, called, _seconds(previous.written, step.written)):
                counts[key] += amount
    return dict(counts)


def tally_all(seats: Iterable[tuple[Mapping[str, Any], int]]) -> list[Tally]:
    return [tally(record, seat) for record, seat in seats]


def tells(tallies: Iterable[Mapping[str, float]]) -> Tells:
    total: Tally = defaultdict(float)
    for counts in tallies:
        for key, amount in counts.items():
            total[key] += amount

    def rate(label: Reason, times: str, of: str) -> Rate:
        return Rate(label, int(total[times]), int(total[of]), unit=of)

    rates = [
        # Translators: These four are headings, each over a percentage.
        rate(Reason("You bluff"), "bluffs", "bids"),
        rate(Reason("Your bluffs are called"), "bluffs_called", "bluffs"),
        rate(Reason("Your calls are right"), "calls_right", "calls"),
        rate(Reason("You open on your best face"), "openings_on_best", "openings"),
    ]
    return Tells(int(total["games"]), rates, _pace(total, "bluffing"), _pace(total, "honest"))


def _counts(step: Step, called: bool, seconds: float | None) -> Iterator[tuple[str, float]]:
    if not isinstance(move := step.entry, Raise):
        assert step.after.reveal
        yield from (("calls", 1), ("calls_right", step.after.reveal.caller_was_right))
        return
    position = position_of(step.before, move.seat)
    bluff = is_bluff(plain_chance(position, move.bid))
    yield from (("bids", 1), ("bluffs", bluff), ("bluffs_called", bluff and called))
    if not position.bids:
        faces = {bid.face for bid in step.before.legal_bids(move.seat)}
        strengths = {held(position, face) for face in faces}
        if len(strengths) > 1:
            yield "openings", 1
            yield "openings_on_best", held(position, move.bid.face) == max(strengths)
    # Openings are left out: they include a first look at the hand, and are seldom bluffs.
    elif seconds is not None and seconds <= SLOWEST:
        kind, time = "bluffing" if bluff else "honest", log(max(seconds, QUICKEST))
        yield from ((f"{kind}_raises", 1), (f"{kind}_time", time), (f"{kind}_squares", time**2))


def _seconds(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> float | None:
    if "at" not in earlier or "at" not in later:
        return None
    start, end = (datetime.fromisoformat(entry["at"]) for entry in (earlier, later))
    return (end - start).total_seconds()


def _pace(total: Tally, kind: str) -> Pace:
    raises = int(total[f"{kind}_raises"])
    mean = total[f"{kind}_time"] / max(raises, 1)
    spread = max(0.0, total[f"{kind}_squares"] / max(raises, 1) - mean**2)
    return Pace(raises, mean, spread / max(raises - 1, 1))
