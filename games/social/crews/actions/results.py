"""How a game gets into its crew's standings.

The transaction that ends it only notes it. A task then reads its log and adds it to the totals,
in the commit that marks it as counted. Beat sends that task again, in case it was lost.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.locking import lock_rows, lock_users
from games.engine import Table, read_entry
from games.engine.state import winners
from games.failures import CircuitBreaker, errors_logged
from games.models import Game
from games.models.kinds import TRAITS
from games.social.crews.actions.holding import show_change
from games.social.crews.actions.tables import turn_out_removed
from games.social.crews.catches import catches_in
from games.social.crews.models import Catch, Crew, CrewGame, CrewLobby, MonthlyScore
from games.social.crews.models.crew import suits_a_crew
from games.social.crews.models.results import month_of

_broker = CircuitBreaker("have a crew's game counted, which is left to beat")


def note_game(table: Table) -> None:
    """Call it in the transaction that ends the game. It takes no lock."""
    if _may_count(table) and (link := CrewLobby.objects.filter(pk=table.lobby_id).first()):
        CrewGame.objects.create(game_id=table.id, crew_id=link.crew_id, ended_at=timezone.now())


def follow_up(table: Table) -> None:
    if _may_count(table) and CrewGame.objects.filter(pk=table.id, counted=False).exists():
        _count_soon()
        if table.lobby_id:
            turn_out_removed(table.lobby_id)


def adopt(crew: Crew, games: QuerySet[Game]) -> None:
    """Games that were finished before their lobby was kept, unless a crew has them already."""
    noted = [
        CrewGame(game_id=pk, crew=crew, ended_at=ended_at)
        for pk, ended_at in games.values_list("pk", "ended_at")
        if ended_at
    ]
    if CrewGame.objects.bulk_create(noted, ignore_conflicts=True):
        transaction.on_commit(_count_soon)


def count_games() -> None:
    for noted in CrewGame.objects.filter(counted=False).order_by("ended_at"):
        with errors_logged(f"game {noted.game_id}"):
            count_game(noted)


def count_game(noted: CrewGame) -> None:
    game = noted.game
    if game.lobby_id:
        turn_out_removed(game.lobby_id)  # In case `game_ended` was lost.
    log = map(read_entry, game.moves.entries())
    caught = catches_in(game.rules, len(game.state["dice"]), log)
    while not _count(noted, caught):
        pass


def add_to(model: type[MonthlyScore | Catch], amounts: Mapping[str, int], **key: Any) -> None:
    """The crew must be locked."""
    sums = {field: F(field) + amount for field, amount in amounts.items()}
    if not model.objects.filter(**key).update(**sums):
        model.objects.create(**key, **amounts)


@transaction.atomic
def _count(noted: CrewGame, caught: Counter[tuple[int, int]]) -> bool:
    """False if a guest logged in just before their lock, so that a seat has a new user."""
    game = noted.game
    people = game.seats.exclude(user=None)
    users = lock_users(list(people.values_list("user_id", flat=True)))
    seats = list(people)
    if any(seat.user_id not in users for seat in seats):
        return False
    crews = lock_rows(Crew.objects.filter(pk=noted.crew_id))
    if not CrewGame.objects.filter(pk=noted.pk, counted=False).update(counted=True):
        return True
    gone = {pk for pk, user in users.items() if user.is_deleted or user.merged_into_id}
    who = {seat.number: seat.user_id for seat in seats if seat.user_id not in gone}
    key = {"crew_id": noted.crew_id, "month": month_of(noted.ended_at)}
    won = winners(game.state["places"])
    for seat in (seat for seat in seats if seat.number in who):
        buys = seat.liar or (seat.number in game.state["left"] and game.rules.shedding)
        amounts = {"games": 1, "wins": int(seat.number in won), "rounds_bought": int(buys)}
        add_to(MonthlyScore, amounts, user_id=seat.user_id, **key)
    for (caller, bidder), times in caught.items():
        if caller in who and bidder in who:
            add_to(Catch, {"times": times}, caller_id=who[caller], bidder_id=who[bidder], **key)
    show_change(crews[0])
    return True


def _may_count(table: Table) -> bool:
    """A game that was running when its lobby was kept is still of the lobby's former kind."""
    return table.state.over and suits_a_crew(TRAITS[table.kind])


def _count_soon() -> None:
    if not _broker.tripped:
        with _broker.guard():
            current_app.send_task("games.social.crews.tasks.count_games", retry=False)
