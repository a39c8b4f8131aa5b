"""A player's own clear mistakes, to be tried again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from games.records.record import read_record
from games.review.decisions import Decision, decision_at
from games.review.puzzles.offers import OFFERS, in_order, puzzle_of, temptations
from games.review.puzzles.puzzle import Puzzle
from games.review.ranking import Ranking


def from_mistakes(record: Mapping[str, Any], seat: int, most: int | None = None) -> list[Puzzle]:
    """One for each that the review marks, or for the `most` costliest, in the game's order."""
    costliest = sorted(_mistakes(record, seat), key=lambda mistake: -mistake.shortfall)[:most]
    costliest.sort(key=lambda mistake: mistake.step.index)
    return [_puzzle(mistake, record["players"]) for mistake in costliest]


def _mistakes(record: Mapping[str, Any], seat: int) -> Iterator[Decision]:
    for step in read_record(record).steps():
        decision = decision_at(record, step) if step.written.get("seat") == seat else None
        if decision and decision.judged and decision.mistake:
            yield decision


def _puzzle(mistake: Decision, names: Sequence[str]) -> Puzzle:
    ranking = Ranking(mistake.step.before, mistake.seat)
    others = islice(temptations(ranking, [mistake.made], ranking.options), OFFERS - 2)
    options = in_order(ranking, [ranking.best, mistake.made, *others])
    puzzle = puzzle_of(ranking, options, names)
    return replace(puzzle, move=mistake.step.index, played=options.index(mistake.made))
