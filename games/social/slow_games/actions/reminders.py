"""Telling players that it is their turn, and that their clock is nearly out.

A task looks at a game just after its turn begins. That can be lost, so another looks at them all.
"""

from collections.abc import Callable
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import F, IntegerField, Q, QuerySet
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.locking import lock_users
from accounts.notifications.actions import notify, withdraw
from accounts.notifications.notices import Notice
from games import events
from games.actions.liveness import slow_deadlines_hold
from games.engine import Table
from games.engine.clocks import USUAL_SLOW_SECONDS
from games.failures import CircuitBreaker, errors_logged
from games.models import Due, Game, Lobby, Seat
from games.selectors.tables import load_table
from games.social.slow_games import notices
from games.social.slow_games.models import STILL_LOOKING, Bookmark

TIME_TO_LOOK = timedelta(seconds=4)  # An open page says that it has shown the turn by then.
WARN_WITH_SHARE_LEFT = 1 / 6
AT_A_TIME = 200

_broker = CircuitBreaker("schedule a reminder, which is left to the next round of them")


def move_on(table: Table) -> None:
    """A turn has begun, or the game has ended."""
    for seat in table.seats_of_people():  # Their lists show whose turn it is.
        events.send_own_change(table.controllers[seat].user_id or 0)
    for bookmark in Bookmark.objects.filter(seat__game=table.id):
        if table.over or max(bookmark.told, bookmark.warned) < table.log_length:
            withdraw_reminders(bookmark, table.id)
    if table.due == Due.TIMEOUT and not _broker.tripped:
        with _broker.guard():
            eta = timezone.now() + TIME_TO_LOOK
            task = "games.social.slow_games.tasks.tell_of_turn"
            current_app.send_task(task, [table.id], eta=eta, retry=False)


def withdraw_reminders(bookmark: Bookmark, game_id: str) -> None:
    """Their latest, which may still be waiting for a push service or mail server to answer."""
    for topic, turn in ((notices.YOUR_TURN, bookmark.told), (notices.CLOCK_LOW, bookmark.warned)):
        if turn:
            withdraw(notices.key_of(topic, game_id, turn))


def tell_of_turns(games: QuerySet[Game]) -> None:
    settled = _on_turn(games).filter(game__changed_at__lte=timezone.now() - TIME_TO_LOOK)
    _remind(settled, "told", notices.your_turn)


def warn_of_clocks() -> None:
    if not slow_deadlines_hold():
        return
    now = timezone.now()
    nearly_out = Q()
    for seconds in USUAL_SLOW_SECONDS:  # Any other clock counts as the next shorter of these.
        soon = now + timedelta(seconds=seconds * WARN_WITH_SHARE_LEFT)
        nearly_out |= Q(turn_seconds__gte=seconds, slow_deadline__lte=soon)
    low = Game.objects.filter(nearly_out)
    _remind(
        _on_turn(low).exclude(bookmark__looked_at__gt=now - STILL_LOOKING),
        "warned",
        notices.clock_low,
    )


def _on_turn(games: QuerySet[Game]) -> QuerySet[Seat]:
    waiting = games.filter(slow_deadline__gt=timezone.now(), due=Due.TIMEOUT)
    turn = Cast(KeyTextTransform("turn", "game__state"), IntegerField())
    return Seat.objects.filter(game__in=waiting, number=turn)


def _remind(seats: QuerySet[Seat], field: str, words: Callable[[Table, Lobby], Notice]) -> None:
    """`field` is where a bookmark notes that this has been done for a turn."""
    due = seats.exclude(**{f"bookmark__{field}__gte": F("game__log_length")})
    for seat in due.select_related("game__lobby").order_by("game__deadline")[:AT_A_TIME]:
        with errors_logged(f"game {seat.game_id}"):
            table = load_table(seat.game_id)
            if table and table.log_length == seat.game.log_length and seat.game.lobby:
                _send_once(seat, field, words(table, seat.game.lobby))


@transaction.atomic
def _send_once(seat: Seat, field: str, notice: Notice) -> None:
    user = lock_users([seat.user_id or 0]).get(seat.user_id or 0)
    if user is None or not user.is_active:
        return
    Bookmark.objects.bulk_create([Bookmark(seat_id=seat.pk)], ignore_conflicts=True)
    behind = Bookmark.objects.filter(pk=seat.pk, **{f"{field}__lt": seat.game.log_length})
    if behind.update(**{field: seat.game.log_length}):
        notify([user.pk], notice)
