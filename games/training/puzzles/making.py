"""The slow work, in the form that `run_apart` needs: plain values in and out, and no Django."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.review.puzzles import from_mistakes, make_day

MOST_MISTAKES = 10


def days_puzzles(seed: str) -> list[dict[str, Any]]:
    return [puzzle.as_dict() for puzzle in make_day(seed)]


def mistakes_as_puzzles(record: Mapping[str, Any], seat: int) -> list[dict[str, Any]]:
    """They hold nobody's name, which would outlast its account. `with_names` puts those back."""
    nameless = {**record, "players": [_blank(number) for number in range(len(record["players"]))]}
    return [puzzle.as_dict() for puzzle in from_mistakes(nameless, seat, MOST_MISTAKES)]


def with_names(packed: Mapping[str, Any], names: Sequence[str]) -> Any:
    return renamed(packed, {_blank(seat): name for seat, name in enumerate(names)})


def renamed(packed: Any, names: Mapping[str, str]) -> Any:
    """Wherever a name is a value in a stored puzzle, its explanations included."""
    if isinstance(packed, dict):
        return {key: renamed(value, names) for key, value in packed.items()}
    if isinstance(packed, list):
        return [renamed(value, names) for value in packed]
    return names.get(packed, packed)


def _blank(seat: int) -> str:
    return f"<seat {seat}>"
