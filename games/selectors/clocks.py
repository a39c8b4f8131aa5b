"""How a table's turns are timed."""

from games.engine import Table
from games.engine.clocks import NO_CLOCK, Clock
from games.models.kinds import TRAITS


def clock_of(table: Table) -> Clock:
    """People in one room are not timed, and nor is a person who keeps nobody else waiting."""
    people = {table.controllers[seat].user_id for seat in table.seats_of_people()}
    return TRAITS[table.kind].clock if len(people) > 1 and not table.in_one_room else NO_CLOCK


def on_last_chance(table: Table, seat: int | None) -> bool:
    """Whether this seat forfeits the next time that its clock runs out."""
    if seat is None or not table.state.dice[seat] or not table.controllers[seat].timeouts:
        return False
    clock = clock_of(table)
    return clock.timed and table.controllers[seat].timeouts + 1 >= clock.timeouts_to_forfeit
