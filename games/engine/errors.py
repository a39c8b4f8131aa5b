"""What the engine raises. Every message is fit to show to a player."""


class InvalidRules(ValueError):
    """Settings that are unknown, out of range or senseless together."""

    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__(" ".join(problems.values()))
        self.problems = problems


class MalformedEntry(ValueError):
    """Something that does not have the shape of a move or a roll."""


class IllegalMove(ValueError):
    """A well-formed move or roll that the rules do not allow now."""
