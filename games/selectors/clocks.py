"""How a table's turns are timed."""

from games.engine import Table
from games.engine.clocks import NO_CLOCK, Clock
from games.models.kinds import TRAITS


def clock_of(table: Table) -> Clock:
    """People in one room are not timed, and nor is a person who keeps nobody else waiting.

    A slow game is timed even then, since only its clock can tell that it has been abandoned.
    """
    clock = TRAITS[table.kind].clock_for(table.turn_seconds)
    people = {table.controllers[seat].user_id for seat in table.seats_of_people()}
    return clock if clock.slow or (len(people) > 1 and not table.in_one_room) else NO_CLOCK


def on_last_chance(table: Table, seat: int | None) -> bool:
    """Whether this seat forfeits the next time that its clock runs out."""
    if seat is None or not table.state.dice[seat] or not table.controllers[seat].timeouts:
        return False
    clock = clock_of(table)
    return clock.timed and table.controllers[seat].timeouts + 1 >= clock.timeouts_to_forfeit
