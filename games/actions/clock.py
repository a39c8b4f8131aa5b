"""What happens at a game's deadline. The deadline column is the truth; tasks only prompt a look."""

from datetime import datetime, timedelta

from django.utils import timezone

from games import bots
from games.actions import liveness, turns
from games.actions.change import change_game, schedule
from games.actions.play import after_bot_move
from games.engine import Leave, Table, default_move, view
from games.engine.entries import Mover
from games.failures import DATABASE_DOWN, errors_logged
from games.models import Due, Game
from games.models.kinds import TRAITS, kinds_with
from games.selectors.clocks import on_last_chance

TASK_PRESUMED_LOST = timedelta(seconds=1)
MOVES_PER_SKIP = 20  # Then other tables' bots get their turn.
SLOW_PER_SWEEP = 50  # A crowd of them can wait a few seconds, but a live game cannot.
LEFT_FOR_GOOD = timedelta(days=1)


def sweep() -> None:
    """Meets every deadline that has passed."""
    reachable_at = liveness.stamp_sweep()
    now = timezone.now()
    live = Game.objects.live().filter(deadline__lte=now).order_by("deadline")
    # Timeouts first, since a bot's move stays overdue for as long as its worker is down.
    slow = Game.objects.filter(slow_deadline__lte=now).order_by("-due", "slow_deadline")
    fields = ("id", "due", "deadline")
    overdue = [*live.values_list(*fields), *slow.values_list(*fields)[:SLOW_PER_SWEEP]]
    for game_id, due, deadline in overdue:
        with errors_logged(f"game {game_id}"):
            if due == Due.NEXT_ROUND:
                end_reveal(game_id)
            elif due == Due.BOT and deadline < now - TASK_PRESUMED_LOST:
                schedule(game_id, due)
            elif due == Due.TIMEOUT and reachable_at and deadline <= reachable_at:
                time_out(game_id, reachable_at)


def end_reveal(game_id: str) -> None:
    def step(table: Table) -> Table:
        return turns.next_round(table) if _is_due(table, Due.NEXT_ROUND) else table

    change_game(game_id, step)


def play_bot(game_id: str) -> None:
    def step(table: Table) -> Table:
        for _ in range(MOVES_PER_SKIP if table.skipping else 1):
            if _is_due(table, Due.BOT):
                table = _after_interruption(table) or _after_bot_turn(table)
        return table

    change_game(game_id, step)


def let_bots_interrupt(game_id: str, version: int) -> None:
    """On a person's turn. Any change since `version` has begun the bots' pause again."""

    def step(table: Table) -> Table:
        if table.version == version:
            return _after_interruption(table) or table
        return table

    change_game(game_id, step)


def time_out(game_id: str, reachable_at: datetime) -> None:
    """`reachable_at` is the last moment at which players are known to have been able to move."""

    def step(table: Table) -> Table:
        return _after_timeout(table) if _is_due(table, Due.TIMEOUT, reachable_at) else table

    try:
        change_game(game_id, step)
    except DATABASE_DOWN:
        # Nor could the player's move have been saved. A full disk can take an update, and so the
        # stamps, while it refuses a new row.
        liveness.give_more_time(game_id)
        raise


def end_forgotten_games() -> None:
    """Those with no clock running: paused, played in one room, or waiting for a lone person.

    Most are called off. Where that would spare someone a loss, the seat on turn forfeits.
    """
    long_ago = timezone.now() - LEFT_FOR_GOOD
    forgotten = Game.objects.live().filter(deadline=None, changed_at__lt=long_ago)
    if liveness.outage_outstanding():  # Nobody is to lose before they are given that time back.
        forgotten = forgotten.exclude(kind__in=kinds_with("lost_if_forgotten"))
    for game_id, version in forgotten.values_list("id", "version"):
        with errors_logged(f"game {game_id}"):
            _end_if_unchanged(game_id, version)


def _end_if_unchanged(game_id: str, version: int) -> None:
    def step(table: Table) -> Table:
        if table.version != version:
            return table
        if TRAITS[table.kind].lost_if_forgotten:
            return _after_forfeit(table, table.turn)
        return turns.end(table)

    change_game(game_id, step)


def _is_due(table: Table, due: Due, now: datetime | None = None) -> bool:
    deadline = table.deadline
    return table.due == due and deadline is not None and deadline <= (now or timezone.now())


def _after_interruption(table: Table) -> Table | None:
    """None if no bot calls out of turn."""
    for seat in table.interrupters:
        if level := table.controllers[seat].bot:
            with errors_logged(f"game {table.id}, whose bot lets the bid pass"):
                if call := bots.interrupt(level, view(table, seat)):
                    return after_bot_move(table, seat, call)
    return None


def _after_bot_turn(table: Table) -> Table:
    with errors_logged(f"game {table.id}, whose bot makes the default move"):
        move = bots.choose(table.controllers[table.turn].bot, view(table, table.turn))
        return after_bot_move(table, table.turn, move)
    return _after_default_move(table, "bot")


def _after_timeout(table: Table) -> Table:
    if table.phase == "rolling":
        return _after_default_move(table, "clock")
    seat = table.turn
    has_played = table.state.round > 1 or any(bid.seat == seat for bid in table.state.bids)
    if TRAITS[table.kind].needs_first_move and not has_played:
        return turns.end(table.with_controller(seat, timeouts=1, deserted=True))
    forfeits = on_last_chance(table, seat)
    table = table.with_controller(seat, timeouts=table.controllers[seat].timeouts + 1)
    if forfeits:
        return _after_forfeit(table, seat)
    return _after_default_move(table, "clock")


def _after_forfeit(table: Table, seat: int) -> Table:
    return turns.play(table.with_controller(seat, deserted=True), Leave(seat), "clock")


def _after_default_move(table: Table, by: Mover) -> Table:
    if table.phase == "rolling":
        return turns.roll(table, by)
    return turns.play(table, default_move(table.state), by)
