"""Whom the Captain most wants to lose a round."""

from math import exp, sqrt

from games.bots.position import Position
from games.bots.stakes import Rivals


def rivals_for_marks(position: Position) -> Rivals:
    """Each other seat, by its chance of finishing best of them.

    A lead counts for more as the rounds run out, since fewer marks are left to undo it.
    """
    left = position.rules.rounds - sum(position.marks)
    swing = sqrt(left / (len(position.others) + 1))
    chances = {seat: exp(-position.marks[seat] / swing) for seat in position.others}
    return {seat: chance / sum(chances.values()) for seat, chance in chances.items()}
