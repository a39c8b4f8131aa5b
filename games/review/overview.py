"""What a replay or a review needs to know of the whole game, without reading its log."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any, Self

from games.records.record import IllegalRecord, read_record
from games.review.chapters import Chapter
from games.review.summary import Score, review

EDITION = 3  # Raise it if a stored review would be wrong or unreadable, and each is made again.


@dataclass(frozen=True, slots=True)
class Overview:
    round_starts: list[int]  # The index of each roll.
    dice_by_round: list[list[int]]
    scores: list[Score]
    turning_points: list[list[int]]  # Their indexes, for each seat and then for anyone else.
    dice_fault: str  # Empty if every roll follows from the seed.
    marks_by_round: list[list[int]]

    @classmethod
    def unpack(cls, packed: Mapping[str, Any]) -> Self:
        return cls(**{**packed, "scores": [Score(**score) for score in packed["scores"]]})

    def turning_points_for(self, seat: int | None) -> list[int]:
        return self.turning_points[-1 if seat is None else seat]


def work_out(record: Mapping[str, Any]) -> dict[str, Any]:
    """A game's overview and chapters, as plain values. For the longest games it takes seconds."""
    game = review(record)
    readers = [*range(len(game.start.dice)), None]
    overview = Overview(
        round_starts=[played.roll.index for played in game.rounds],
        dice_by_round=list(map(list, game.dice_by_round())),
        scores=game.scores(),
        turning_points=[[d.step.index for d in game.turning_points(seat)] for seat in readers],
        dice_fault=_dice_fault(record),
        marks_by_round=list(map(list, game.marks_by_round())),
    )
    cuts = sorted({0, *overview.round_starts, len(game.moves)})
    chapters = [
        (first, Chapter.of(game.moves[first:end]).as_json()) for first, end in pairwise(cuts)
    ]
    return {"overview": asdict(overview), "chapters": chapters}


def _dice_fault(record: Mapping[str, Any]) -> str:
    try:
        read_record(record).verify()
    except IllegalRecord as fault:
        return str(fault)
    return ""
