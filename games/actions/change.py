"""The one way that a game changes, for people, programs, bots and the clock alike."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from celery import current_app
from django.db import transaction
from django.utils import timezone

from games import events
from games.actions.access import access_table
from games.actions.bot_pace import bots_may_interrupt_a_person, seconds_to_interrupt
from games.actions.results import record_result
from games.actions.saving import save_table
from games.engine import Table
from games.failures import CircuitBreaker
from games.models import Due, Game

_broker = CircuitBreaker("schedule a task, which is left to the sweep")


def change_game(game_id: str, step: Callable[[Table], Table], known: Table | None = None) -> Table:
    """Saves what `step` makes of the game, then tells everyone.

    `step` runs outside the transaction and writes nothing. If another change gets in first, it
    runs again on the newer table, where it may refuse, or return the table as it is. A `known`
    table saves the first read. It is safe: if it is out of date, nothing is written.
    """
    while True:
        before, known = known or access_table(game_id), None
        after = step(before)
        if after == before:
            return before
        if saved := _commit(before, after):
            return saved


def schedule(game_id: str, due: str, eta: datetime | None = None) -> None:
    """Queues a task so that a short wait ends on time. If it is lost, the sweep does its work."""
    if due == Due.BOT:
        _send_task("games.tasks.play_bot", [game_id], eta, queue="bots")
    else:
        _send_task("games.tasks.end_reveal", [game_id], eta, queue="celery")


def _schedule_interruption(table: Table) -> None:
    """Nothing waits for this task, so the game keeps no trace of it. If it is lost, bots pass."""
    eta = timezone.now() + timedelta(seconds=seconds_to_interrupt(table))
    _send_task("games.tasks.let_bots_interrupt", [table.id, table.version], eta, queue="bots")


def _send_task(task: str, arguments: list[object], eta: datetime | None, queue: str) -> None:
    if not _broker.tripped:
        with _broker.guard():
            current_app.send_task(task, arguments, eta=eta, queue=queue, retry=False)


def _commit(before: Table, after: Table) -> Table | None:
    now = timezone.now()
    log_length = before.log_length + len(after.unsaved)
    after = replace(after, version=before.version + 1, log_length=log_length)
    ending = after.over and not before.over
    with transaction.atomic() if ending else nullcontext():
        if not save_table(before, after, now):
            return None
        if ending:
            after = record_result(after, now)
            events.game_ending.send(Game, table=after)
    events.send_change(before, after)
    if after.due in (Due.BOT, Due.NEXT_ROUND) and after.deadline != before.deadline:
        transaction.on_commit(partial(schedule, after.id, after.due, after.deadline))
    if bots_may_interrupt_a_person(after):
        transaction.on_commit(partial(_schedule_interruption, after))
    return replace(after, unsaved=())
