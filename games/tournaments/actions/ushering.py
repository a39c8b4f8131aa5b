"""Bringing people to their tables: through the pages that they have open, or else by a push."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.notifications.actions import notify
from accounts.notifications.notices import Notice, register_topic
from games import events
from games.engine import Table
from games.failures import CircuitBreaker
from games.selectors.sql import id_list
from games.tournaments.models import Heat, Tournament
from games.tournaments.selectors.own_tables import yet_to_arrive

TABLE_READY = register_topic(
    "tournament_table", _("My table is ready in a tournament (never by mail)"), by_mail=False
)
TIME_TO_ARRIVE = timedelta(seconds=8)  # A page that is being looked at has gone there by then.
WORTH_TELLING = timedelta(minutes=3)  # By then their turns have run out.

_broker = CircuitBreaker("schedule the pushes for a tournament's round")


def usher(tournament: Tournament, user_ids: Iterable[int]) -> None:
    """For the people of a round that is being dealt. Nothing is told before the commit."""
    for user_id in user_ids:
        events.send_own_change(user_id)
    transaction.on_commit(partial(_schedule_pushes, tournament.pk, tournament.round))


def usher_again(user_ids: Collection[int]) -> None:
    """Those of them who have not come, since the event that told their pages can be lost."""
    late = yet_to_arrive().filter(user__in=id_list(user_ids))
    for user_id in late.values_list("user_id", flat=True):
        events.send_own_change(user_id)


def release(table: Table) -> None:
    """Its game has ended, so its players' pages should no longer lead to it."""
    for who in table.controllers:
        if who.user_id and not who.program:
            events.send_own_change(who.user_id)


def push_tables(tournament_id: int, number: int) -> None:
    heats = Heat.objects.filter(tournament=tournament_id, round=number)
    late = yet_to_arrive().filter(lobby__game__heat__in=heats, user__subscriptions__isnull=False)
    by_game = defaultdict(set)
    for game_id, user_id in late.values_list("lobby__game_id", "user_id"):
        by_game[game_id].add(user_id)
    for heat in heats.filter(pk__in=by_game).select_related("tournament"):
        notify(by_game[heat.game_id], _table_ready(heat))


def _schedule_pushes(tournament_id: int, number: int) -> None:
    if not _broker.tripped:
        with _broker.guard():
            task, eta = "games.tournaments.tasks.push_tables", timezone.now() + TIME_TO_ARRIVE
            current_app.send_task(task, [tournament_id, number], eta=eta, retry=False)


def _table_ready(heat: Heat) -> Notice:
    return Notice(
        TABLE_READY,
        key=f"{TABLE_READY.slug} {heat.game_id}",
        title=_("Your table is ready"),
        body=_("%(tournament)s · Round %(round)d · Table %(table)d"),
        values={"tournament": heat.tournament.name, "round": heat.round, "table": heat.number},
        # That page goes on to the table, and a phone keeps only the latest notice for it.
        path=heat.tournament.get_absolute_url(),
        lasts=WORTH_TELLING,
    )
