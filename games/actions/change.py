"""The one way that a game changes, for people, programs, bots and the clock alike."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime
from functools import partial

from celery import current_app
from django.db import transaction
from django.utils import timezone

from games import bus
from games.actions.access import access_table
from games.actions.ratings import rate
from games.engine import Table
from games.models import Due, Game
from games.selectors.tables import Result, save_results, save_table

_try_scheduling = bus.BestEffort("schedule a task, which is left to the sweep")


def change_game(game_id: str, step: Callable[[Table], Table], known: Table | None = None) -> Table:
    """Saves what `step` makes of the game, then tells everyone.

    `step` runs outside the transaction and writes nothing. If another change gets in first, it
    runs again on the newer table, where it may refuse, or return the table as it is. A `known`
    table saves the first read, and is as safe as one: if it is out of date, nothing is written.
    """
    while True:
        before, known = known or access_table(game_id), None
        after = step(before)
        if after == before:
            return before
        if saved := _commit(before, after):
            return saved


def schedule(game_id: str, due: str, eta: datetime | None = None) -> None:
    """A task makes a short wait punctual. If it is lost, the sweep notices."""
    queue = "bots" if due == Due.BOT else "celery"
    task = "games.tasks.play_bot" if due == Due.BOT else "games.tasks.end_reveal"
    _try_scheduling(
        partial(current_app.send_task, task, [game_id], eta=eta, queue=queue, retry=False)
    )


def _commit(before: Table, after: Table) -> Table | None:
    now = timezone.now()
    log_length = before.log_length + len(after.unsaved)
    after = replace(after, version=before.version + 1, log_length=log_length)
    ending = after.over and not before.over
    with transaction.atomic() if ending else nullcontext():
        if not save_table(before, after, now):
            return None
        if ending:
            after = _record_result(after, now)
    bus.tell(after)
    if after.due in (Due.BOT, Due.NEXT_ROUND) and after.deadline != before.deadline:
        transaction.on_commit(partial(schedule, after.id, after.due, after.deadline))
    return replace(after, unsaved=())


def _record_result(table: Table, now: datetime) -> Table:
    state = table.state
    ratings = rate(table) if table.pool else {}
    results = []
    for number, place in enumerate(state.places):
        points, change = ratings.get(number, (None, None))
        beat_captain, liar = _beat_captain(table, number), number == state.liar
        results.append(Result(place if state.over else None, liar, beat_captain, points, change))
        table = table.with_controller(number, rating_change=change)
    save_results(
        table.id, Game.Status.FINISHED if state.over else Game.Status.ABORTED, results, now
    )
    return table


def _beat_captain(table: Table, seat: int) -> bool:
    """First place ahead of a Captain, taken in person: not by a program or a stand-in."""
    winner, places = table.controllers[seat], table.state.places
    if not table.state.over or places[seat] != 1 or winner.bot or winner.program:
        return False
    return any(
        other.bot == "captain" and other.user_id is None and place != 1
        for other, place in zip(table.controllers, places, strict=True)
    )
