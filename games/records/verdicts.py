"""What `verify` has to say about one record, to a program and to a person."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from games.engine.state import State
from games.engine.words import together
from games.records.files import Found
from games.records.record import IllegalRecord, Record, read_record


class Verdict(NamedTuple):
    facts: dict[str, Any]
    words: str


def judge(found: Found) -> Verdict:
    if found.fault:
        return _illegal(IllegalRecord(found.fault))
    try:
        record = read_record(found.data)
        end = record.verify()
    except IllegalRecord as fault:
        return _illegal(fault)
    facts = {"legal": True, "dice": list(end.dice), "turn": end.turn, "places": list(end.places)}
    if end.marks:
        facts["marks"] = list(end.marks)
    words = ["Legal.", _standing(record, end), *_marks(record, end), _dice(record)]
    return Verdict(facts, " ".join(words))


def _illegal(fault: IllegalRecord) -> Verdict:
    heading = "Malformed" if fault.at is None else f"Illegal at log[{fault.at}]"
    return Verdict({"legal": False, "at": fault.at, "reason": str(fault)}, f"{heading}. {fault}")


def _standing(record: Record, end: State) -> str:
    names = record.players
    dice = together([f"{name} {held}" for name, held in zip(names, end.dice, strict=True)])
    if end.turn is None:
        order = sorted(range(len(names)), key=lambda seat: end.places[seat] or 0)
        places = ", ".join(f"{end.places[seat]} {names[seat]}" for seat in order)
        liar = "" if end.liar is None else f" The liar is {names[end.liar]}."
        time = f"Ended on time. Dice left: {dice}. " if end.ended_on_time else ""
        return f"{time}Places: {places}.{liar}"
    if record.aborted:
        return f"Called off. Dice left: {dice}."
    if end.hands and end.rules.aloud:
        return f"Unfinished, in a round that is being bid aloud. Dice: {dice}."
    return f"Unfinished, with {names[end.turn]} to {'move' if end.hands else 'open'}. Dice: {dice}."


def _marks(record: Record, end: State) -> Iterator[str]:
    if end.marks:
        taken = zip(record.players, end.marks, strict=True)
        yield f"Marks: {together([f'{name} {marks}' for name, marks in taken])}."
        if end.buyers:
            yield f"The round is on {together([record.players[seat] for seat in end.buyers])}."


def _dice(record: Record) -> str:
    if record.seed is None:
        return "There is no seed to check the dice against."
    if record.seal is None:
        return "The dice match the seed."
    return f"The dice match the seed, and the seed matches the seal {record.seal[:12]}."
