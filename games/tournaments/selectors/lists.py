"""Lists of tournaments. Knowing an unlisted one's code lets you in, so strangers never get it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery

from accounts.models import User
from games.models import Game
from games.tournaments.models import Entrant, Heat, Tournament


class Wins(NamedTuple):
    total: int
    latest: Sequence[Tournament]  # Each with `players`, and whether it is `known` to the reader.


def with_players(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Gives each a count of `players`, and `winners`, who are entrants."""
    winners = Entrant.objects.filter(won=True).select_related("user")
    counted = tournaments.annotate(players=player_count())
    return counted.prefetch_related(Prefetch("entrants", winners, "winners"))


def own_tournaments(user_id: int) -> QuerySet[Tournament]:
    """Those that are running, then the soonest, then the latest to have finished."""
    own = Tournament.objects.filter(_own(user_id)).exclude(status=Tournament.Status.CANCELLED)
    soonest = F("starts_at").asc(nulls_first=True)
    return own.order_by(F("ended_at").desc(nulls_first=True), "-status", soonest, "-pk")


def recently_finished() -> QuerySet[Tournament]:
    finished = Tournament.objects.filter(status=Tournament.Status.FINISHED, private=False)
    return finished.order_by("-ended_at")


def wins_of(player: User, reader: User | AnonymousUser, most: int) -> Wins:
    won = Tournament.objects.filter(entrants__user=player, entrants__won=True)
    known = Exists(known_to(reader).filter(pk=OuterRef("pk")))
    latest = list(won.annotate(players=player_count(), known=known).order_by("-ended_at")[:most])
    return Wins(won.count() if len(latest) == most else len(latest), latest)


def heats_known_to(reader: User | AnonymousUser, games: Iterable[Game]) -> dict[str, Heat]:
    """By game, each with its tournament. Other kinds of game cost no query."""
    heats = Heat.objects.filter(Exists(known_to(reader).filter(pk=OuterRef("tournament"))))
    game_ids = [game.pk for game in games if game.traits.in_tournament]
    return heats.select_related("tournament").in_bulk(game_ids)


def known_to(reader: User | AnonymousUser) -> QuerySet[Tournament]:
    if reader.is_staff:
        return Tournament.objects.all()
    return Tournament.objects.filter(Q(private=False) | (_own(reader.pk) if reader.pk else Q()))


def _own(user_id: int) -> Q:
    entries = Entrant.objects.admitted().filter(user=user_id)
    return Q(organiser=user_id) | Q(pk__in=entries.values("tournament"))


def player_count() -> Subquery:
    """To annotate tournaments with. It is None for one that nobody is in."""
    entries = Entrant.objects.admitted().filter(tournament=OuterRef("pk"))
    return Subquery(entries.values("tournament").annotate(count=Count("pk")).values("count"))
