"""What the engine raises. `str()` of each is English, and its `reason` can be translated."""

from collections.abc import Mapping
from typing import Self

from games.engine.reasons import Reason, as_reason
from games.engine.words import paragraph


class EngineError(ValueError):
    def __init__(self, reason: Reason | str = "") -> None:
        super().__init__(str(reason))
        self.reason = as_reason(reason)


class InvalidRules(EngineError):
    """Settings that are unknown, out of range or senseless together.

    `reasons` says what is wrong with each setting, and `problems` says the same in English.
    """

    def __init__(self, problems: Mapping[str, Reason | str]) -> None:
        self.reasons = {key: as_reason(problem) for key, problem in problems.items()}
        self.problems = {key: str(problem) for key, problem in problems.items()}
        super().__init__(paragraph(*self.reasons.values()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Reason]]]:
        # By default an exception is unpickled by passing its message to its constructor.
        return type(self), (self.reasons,)


class MalformedEntry(EngineError):
    """Something that does not have the shape of a move or a roll."""


class IllegalMove(EngineError):
    """A well-formed move or roll that the rules do not allow now."""
