"""A game's record, replayed through the rules. docs/records.md gives the format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.dice import Shaker, seal
from games.engine.entries import Entry, Roll, Time, read_entry
from games.engine.errors import IllegalMove, InvalidRules, MalformedEntry
from games.engine.play import apply
from games.engine.rules import Rules
from games.engine.state import State, new_game
from games.engine.words import quoted

FORMAT = 1


class IllegalRecord(ValueError):
    """`at` is the index of the first illegal entry, or None if the record itself is malformed."""

    def __init__(self, reason: str, at: int | None = None) -> None:
        super().__init__(reason)
        self.at = at


@dataclass(frozen=True, slots=True)
class Step:
    """One entry of a log, with the game on either side of it."""

    index: int
    entry: Entry
    before: State
    after: State
    written: Mapping[str, Any]  # The entry as the log has it, with whatever keys the site added.


@dataclass(frozen=True, slots=True)
class Record:
    start: State
    players: Sequence[str]
    log: Sequence[Any]
    seed: str | None = None
    seal: str | None = None
    aborted: bool = False

    def steps(self) -> Iterator[Step]:
        """Raises IllegalRecord on reaching an entry that breaks the rules."""
        return steps_from(self.start, self.log)

    def verify(self) -> State:
        """Where the log ends, if it is legal and its dice are the ones that its seed gives."""
        if self.seed is not None and self.seal not in (None, seal(self.seed)):
            raise IllegalRecord("The seal is not the SHA-256 of the seed.")
        state = self.start
        shaker = None if self.seed is None else Shaker(self.seed)
        for step in self.steps():
            state = step.after
            if shaker is None:
                continue
            if isinstance(step.entry, Roll):
                _check_dice(step, shaker.roll(step.before))
            elif not isinstance(step.entry, Time):
                shaker = shaker.after(step.entry)
        return state


def steps_from(state: State, log: Sequence[Any], first: int = 0) -> Iterator[Step]:
    """Through a log, or the part of one that begins at index `first`."""
    for index, written in enumerate(log, first):
        try:
            entry = read_entry(written)
            step = Step(index, entry, state, apply(state, entry), written)
        except (MalformedEntry, IllegalMove) as fault:
            raise IllegalRecord(str(fault), index) from None
        yield step
        state = step.after


def read_record(data: object) -> Record:
    """Checks a record's shape, but not yet its log. Keys that it does not know are passed over."""
    if not isinstance(data, Mapping):
        raise IllegalRecord(f"A record must be an object, not {quoted(data)}.")
    if (version := _required(data, "format", int, f"the number {FORMAT}")) != FORMAT:
        raise IllegalRecord(f"Only format {FORMAT} can be read, not {quoted(version)}.")
    settings = _required(data, "rules", dict, "an object of settings")
    players = _required(data, "players", list, "a list of names")
    log = _required(data, "log", list, "a list of entries")
    if not all(isinstance(name, str) for name in players):
        raise IllegalRecord('The record\'s "players" must be a list of names.')
    try:
        start = new_game(Rules.from_dict(settings), len(players))
    except InvalidRules as fault:
        raise IllegalRecord(str(fault)) from None
    aborted = data.get("aborted") is True
    return Record(start, players, log, _text(data, "seed"), _text(data, "seal"), aborted)


def stands_for_ones(rules: Rules, log: Sequence[Mapping[str, Any]], index: int) -> bool:
    """Aloud, a bid before the last says only that ones were bid: not by whom, or how many."""
    return rules.aloud and [entry["type"] for entry in log[index : index + 2]] == ["bid", "bid"]


def _required(data: Mapping[str, Any], key: str, kind: type, wanted: str) -> Any:
    if key not in data:
        raise IllegalRecord(f'The record has no "{key}", which must be {wanted}.')
    if type(data[key]) is not kind:
        raise IllegalRecord(f'The record\'s "{key}" must be {wanted}, not {quoted(data[key])}.')
    return data[key]


def _text(data: Mapping[str, Any], key: str) -> str | None:
    value = data.get(key)
    if value is None or (isinstance(value, str) and value.isascii()):
        return value
    raise IllegalRecord(f'The record\'s "{key}" must be hexadecimal text, not {quoted(value)}.')


def _check_dice(step: Step, due: Roll) -> None:
    for seat, hands in enumerate(zip(step.after.hands, due.hands, strict=True)):
        for place, (shown, derived) in enumerate(zip(*hands, strict=True), start=1):
            if shown != derived:
                raise IllegalRecord(
                    f"In round {step.after.round}, die {place} of seat {seat} shows {shown}, "
                    f"but the seed and the moves before it give {derived}.",
                    step.index,
                )
