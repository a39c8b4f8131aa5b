"""Chances in words, for the coach and the review alike."""

from games.engine.reasons import Reason


def percent(chance: float) -> Reason:
    """Only what is certain is called 0% or 100%."""
    if 0 < chance < 0.01:
        return Reason("under 1%%")
    if 0.99 < chance < 1:
        return Reason("over 99%%")
    return Reason("%(number)s%%", number=round(chance * 100))
