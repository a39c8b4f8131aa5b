"""How a table follows from the one before: its phase, its clock and its log. Nothing is saved."""

from dataclasses import replace
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.utils import timezone

from games.actions.bot_pace import seconds_to_move
from games.engine import Call, Leave, Move, Time, apply, entry_as_dict
from games.engine.entries import LastMove, Mover
from games.engine.table import Logged, Table
from games.models import Due
from games.selectors.clocks import clock_of

DICE_THAT_DOUBLE_A_REVEAL = 20  # Beyond a duel's. More dice take longer to count.
SECONDS_TO_NOTICE = 3  # That a game has been resumed, before its clock can run out.
SECONDS_ONCE_TIME_IS_UP = 30  # The longest turn while other tables are waiting for this one.


def play(table: Table, move: Move, by: Mover) -> Table:
    """Raises IllegalMove."""
    assert table.shaker
    table = replace(
        table,
        state=apply(table.state, move),
        shaker=table.shaker.after(move),
        last_move=cast(LastMove, entry_as_dict(move) | {"by": by}),
        unsaved=(*table.unsaved, Logged(move, move.seat, by)),
    )
    if table.state.over:
        return end(table)
    if isinstance(move, Leave):
        table = replace(table, paused=table.paused and bool(table.seats_of_people()))
        if table.phase != "reveal":
            return next_round(table)
        # A reveal that had no deadline needs one if only bots are left to look at it.
        return go_on_if_ready(table if table.deadline else restart_clock(table))
    if isinstance(move, Call):
        # In one room the cups stay up until the opener shakes, so nobody need say they are ready.
        opener_shakes = table.in_one_room and not table.controllers[table.turn].bot
        nobody_waits = table.skipping or opener_shakes or table.slow or table.time_up
        if settings.REVEAL_SECONDS and not nobody_waits:
            return restart_clock(replace(table, phase="reveal"))
        return next_round(table)
    return restart_clock(table)


def next_round(table: Table) -> Table:
    if table.time_up:
        logged = (*table.unsaved, Logged(Time(), None, None))
        return end(replace(table, state=apply(table.state, Time()), unsaved=logged))
    table = replace(table, phase="rolling", ready=(), spoken_call=None)
    return restart_clock(table) if table.shake or table.in_one_room else roll(table, by=None)


def roll(table: Table, by: Mover | None) -> Table:
    """`by` is whoever shook for the opener, in a game that waits for that."""
    assert table.shaker
    entry = table.shaker.roll(table.state)
    rolled = replace(
        table,
        phase="bidding",
        state=apply(table.state, entry),
        last_move={"type": "roll", "seat": table.turn, "by": by} if by else table.last_move,
        unsaved=(*table.unsaved, Logged(entry, table.turn if by else None, by)),
    )
    return restart_clock(rolled)


def go_on_if_ready(table: Table) -> Table:
    """Ends a reveal that someone has finished with, unless another person is still looking."""
    assert table.state.reveal is not None
    looking = [
        seat
        for seat in table.seats_of_people()
        if table.state.reveal.hands[seat]
        and seat not in table.ready
        and not ((who := table.controllers[seat]).bot or who.program or who.late)
    ]
    return next_round(table) if table.ready and not looking and not table.paused else table


def call_time(table: Table) -> Table:
    """The round in play is finished, on a short clock, and no other is begun."""
    table = replace(table, time_up=True)
    if table.phase == "rolling":
        return next_round(table)
    soon = timezone.now() + timedelta(seconds=SECONDS_ONCE_TIME_IS_UP)
    return replace(table, deadline=table.deadline and min(table.deadline, soon))


def set_stand_in(table: Table, seat: int, level: str) -> Table:
    """An empty `level` gives the seat back to its person."""
    if table.controllers[seat].bot == level:
        return table
    table = table.with_controller(seat, bot=level, timeouts=0)
    return restart_clock(table) if table.phase != "reveal" and seat == table.turn else table


def end(table: Table) -> Table:
    """A game that the rules have not finished is thereby called off, and counts for nothing."""
    pool = table.pool if table.state.over else ""
    ended = replace(table, phase="over", pool=pool, paused=False, ready=(), spoken_call=None)
    return restart_clock(ended)


def restart_clock(table: Table) -> Table:
    due, seconds = _next_due(table)
    deadline = timezone.now() + timedelta(seconds=seconds) if due else None
    waits = table.waits_for_host and table.paused
    return replace(table, due=due, deadline=deadline, seconds_left=None, waits_for_host=waits)


def pause(table: Table, *, by_host: bool) -> Table:
    left = max(0, (table.deadline - timezone.now()).total_seconds()) if table.deadline else None
    stopped = restart_clock(replace(table, paused=True, waits_for_host=by_host))
    return replace(stopped, seconds_left=left)


def resume(table: Table) -> Table:
    """Gives back the time that was left, unless a new turn began during the pause."""
    resumed = restart_clock(replace(table, paused=False))
    if resumed.deadline is None or table.seconds_left is None:
        return resumed
    deadline = timezone.now() + timedelta(seconds=max(table.seconds_left, SECONDS_TO_NOTICE))
    return replace(resumed, deadline=min(deadline, resumed.deadline))


def _next_due(table: Table) -> tuple[Due, float]:
    if table.over or table.paused:
        return Due.NOTHING, 0
    if table.phase == "reveal":
        if table.in_one_room and any(table.controllers[n].user_id for n in table.state.seats_in):
            return Due.NOTHING, 0
        return Due.NEXT_ROUND, _reveal_seconds(table)
    controller = table.controllers[table.turn]
    if controller.bot:
        return Due.BOT, seconds_to_move(table)
    if not (clock := clock_of(table)).timed:
        return Due.NOTHING, 0
    seconds = table.turn_seconds
    if controller.timeouts:
        seconds = min(seconds, clock.late_seconds)
    if table.time_up:
        seconds = min(seconds, SECONDS_ONCE_TIME_IS_UP)
    to_arrive = (table.clock_from - timezone.now()).total_seconds() if table.clock_from else 0
    return Due.TIMEOUT, seconds + max(0, to_arrive)


def _reveal_seconds(table: Table) -> float:
    assert table.state.reveal is not None
    shown = sum(map(len, table.state.reveal.hands))
    beyond_a_duel = max(0, shown - 2 * table.state.rules.dice)
    return float(settings.REVEAL_SECONDS) * (1 + beyond_a_duel / DICE_THAT_DOUBLE_A_REVEAL)
