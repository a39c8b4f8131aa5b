"""Up to three things that an ended game will be remembered for, and the move that shows each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import Any, Literal, NamedTuple

from games.engine import Call, Raise, Roll, State
from games.engine.counting import count_hand
from games.engine.state import winners
from games.records.record import Step, read_record
from games.review.decisions import EVENS, decision_at, is_bluff, is_own
from games.review.options import plain_chance, position_of

MOST = 3
FAR_BEHIND = 2  # Dice, or marks.
FLAWLESS_LEAST = 3  # Both dice to start with and calls. With one die, every winner is flawless.

Kind = Literal["bluff", "spot_on", "liar", "comeback", "flawless"]


class Honour(NamedTuple):
    """It holds only plain values, so that it can be cached, or sent between processes."""

    kind: Kind
    seat: int
    move: int  # Its index in the log.
    quantity: int = 0  # Of the bid that was made or called.
    face: int = 0
    found: int = 0  # How many dice counted towards a bluff.
    chance: float = 0.0  # Of the bid or the call, from its player's own hand.
    had: int = 0  # Dice or marks, at the low point of a comeback.
    leader_had: int = 0


class Candidate(NamedTuple):
    """An honour goes to the one with the most merit."""

    merit: tuple[float, ...]
    honour: Honour


def honours_of(record: Mapping[str, Any], pause: Callable[[], None] = lambda: None) -> list[Honour]:
    """It calls `pause` at each entry, so that a long log need not hold up other work."""
    if record.get("aborted"):
        return []
    bluffs: list[Candidate] = []
    calls: list[Candidate] = []
    rolls: list[Step] = []
    reveals: list[Step] = []
    game = read_record(record)
    end = game.start
    for step in game.steps():
        pause()
        end = step.after
        if isinstance(step.entry, Roll):
            rolls.append(step)
        elif isinstance(step.entry, Raise):
            bluffs += _bluff(record, step, step.entry)
        elif isinstance(step.entry, Call):
            reveals.append(step)
            calls += _call(record, step, step.entry)
    calls = _best_made(record, calls, reveals, pause)
    contests = [bluffs, calls, [*_comebacks(rolls, end)], [*_flawless(reveals, end)]]
    finalists = [_best(candidates) for candidates in contests if candidates][:MOST]
    return _shared_out(finalists, record.get("bots") or [None] * len(end.dice))


def _bluff(record: Mapping[str, Any], step: Step, move: Raise) -> Iterator[Candidate]:
    """A bid that was unlikely and false, and that the next player raised."""
    state, seat, bid = step.before, move.seat, move.bid
    raised = [entry["type"] for entry in record["log"][step.index + 1 : step.index + 2]] == ["bid"]
    if state.rules.aloud or not raised or not is_own(record, step, seat):
        return
    position = position_of(state, seat)
    wild = position.wild(bid.face)
    found = sum(count_hand(state.rules, hand, bid.face, wild=wild) for hand in state.hands)
    if found < bid.quantity and is_bluff(chance := plain_chance(position, bid)):
        yield Candidate(
            (-_rounded(chance),), Honour("bluff", seat, step.index, *bid, found, chance)
        )


def _call(record: Mapping[str, Any], step: Step, move: Call) -> Iterator[Candidate]:
    """The least likely right "spot on", or else the right "liar" nearest to evens."""
    reveal, seat = step.after.reveal, move.seat
    if not (reveal and reveal.caller_was_right and is_own(record, step, seat)):
        return
    chance = plain_chance(position_of(step.before, seat), move.kind)
    honour = Honour("liar", seat, step.index, *reveal.bids[-1].bid, chance=chance)
    if move.kind == "exact":
        yield Candidate((1, -_rounded(chance)), honour._replace(kind="spot_on"))
    else:
        yield Candidate((0, -_rounded(abs(chance - 0.5))), honour)


def _best_made(
    record: Mapping[str, Any], calls: list[Candidate], steps: list[Step], pause: Callable[[], None]
) -> list[Candidate]:
    """A "liar" must also be sound. That takes an appraisal, so no more are asked than need be."""
    step_at = {step.index: step for step in steps}

    def well_made(honour: Honour) -> bool:
        pause()
        return honour.kind == "spot_on" or _is_sound(record, step_at[honour.move])

    by_merit = sorted(calls, key=lambda call: call.merit, reverse=True)
    for _, equals in groupby(by_merit, key=lambda call: call.merit):
        if worthy := [call for call in equals if well_made(call.honour)]:
            return worthy
    return []


def _is_sound(record: Mapping[str, Any], step: Step) -> bool:
    """Where the other choices are not known, only a call's own odds can show it."""
    call = decision_at(record, step)
    assert call
    return bool(call.best_other and call.sound) if call.appraised else call.made.plain >= EVENS


def _comebacks(rolls: Sequence[Step], end: State) -> Iterator[Candidate]:
    """Nobody has caught up with a player who left, so such a player never counts as the leader."""
    rules = end.rules
    for roll, seat in product(rolls, _victors(end)):
        if not roll.after.dice[seat]:
            continue
        had = roll.after.marks if rules.for_marks else roll.after.dice
        rivals = [had[other] for other in roll.after.seats_in if other not in end.left]
        leader = min(rivals) if rules.shedding or rules.for_marks else max(rivals)
        if (gap := abs(leader - had[seat])) >= FAR_BEHIND:
            honour = Honour("comeback", seat, roll.index, had=had[seat], leader_had=leader)
            yield Candidate((gap, -(end.places[seat] or 0)), honour)


def _flawless(reveals: Sequence[Step], end: State) -> Iterator[Candidate]:
    """A sole winner who never lost a die, never took a mark, or shed a die at every call."""
    if end.places.count(1) != 1 or (seat := end.places.index(1)) not in _victors(end):
        return
    played = [step for step in reveals if step.before.dice[seat]]
    if end.rules.for_marks:
        unbeaten = not end.marks[seat]
    else:
        fell = [step.after.dice[seat] < step.before.dice[seat] for step in played]
        every_time = all(fell) if end.rules.shedding else not any(fell)
        unbeaten = every_time and end.rules.dice >= FLAWLESS_LEAST
    if unbeaten and len(played) >= FLAWLESS_LEAST:
        yield Candidate((), Honour("flawless", seat, played[-1].index))


def _victors(end: State) -> list[int]:
    """The winners or, where dice are shed, all who got out."""
    if end.rules.shedding:
        return [seat for seat, dice in enumerate(end.dice) if not dice and seat not in end.left]
    return winners(end.places)


def _best(candidates: Sequence[Candidate]) -> list[Honour]:
    """Of the candidates with the most merit, each player's latest."""
    most = max(each.merit for each in candidates)
    return list({honour.seat: honour for merit, honour in candidates if merit == most}.values())


def _shared_out(finalists: Sequence[Sequence[Honour]], bots: Sequence[str | None]) -> list[Honour]:
    """One from each list: to as many players as can be, then to people, then for later moves."""

    def fairness(honours: Sequence[Honour]) -> tuple[int, int, int]:
        seats = [honour.seat for honour in honours]
        people = sum(not bots[seat] for seat in seats)
        return len(set(seats)), people, sum(honour.move for honour in honours)

    return list(max(product(*finalists), key=fairness))


def _rounded(chance: float) -> float:
    """Equal odds must not differ by a rounding error."""
    return float(f"{chance:.9g}")
