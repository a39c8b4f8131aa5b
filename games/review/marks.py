"""What one mark is worth, which depends on how close the game is and how much of it is left."""

from games.bots.odds import at_least, total
from games.engine import State


def places_at_stake(after: State, loser: int, winner: int) -> float:
    """How much lower `loser` can expect to finish than if `winner` had taken the last mark.

    Each mark that is still to come is taken to be as likely to go to one player as to another.
    """
    share = 1 / len(after.seats_in)
    # How far the gap between two players may yet move, from `-rounds_left` upwards.
    drift = total([(share, 1 - 2 * share, share)] * after.rounds_left)

    def finishing_behind(gap: int) -> float:
        """The chance of it, for someone who has `gap` more marks. A tie counts half."""
        level = after.rounds_left - gap
        return (at_least(drift, level) + at_least(drift, level + 1)) / 2

    gaps = {seat: after.marks[loser] - after.marks[seat] for seat in after.seats_in}
    return sum(
        finishing_behind(gap) - finishing_behind(gap - (2 if seat == winner else 1))
        for seat, gap in gaps.items()
        if seat != loser
    )
