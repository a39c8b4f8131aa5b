"""Where a person is expected: the table that they have been dealt to, and their tournaments."""

from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Game, Member, Seat
from games.tournaments.models import Entrant, Heat, Tournament

MOST_LISTED = 5


class OwnTable(NamedTuple):
    game_id: str
    lobby_code: str
    number: int
    round: int
    final: bool
    tournament_code: str
    tournament_name: str


def table_awaiting(user_id: int) -> OwnTable | None:
    """One where they still have dice. Every page asks as it connects, so it is one query."""
    seats = Seat.objects.filter(
        user=user_id, ended_at=None, program=False, game__heat__status=Heat.Status.PLAYING
    )
    rows = seats.order_by("-pk").values_list(
        *("number", "game__state__dice", "game_id", "game__lobby__code"),
        *("game__heat__number", "game__heat__round", "game__heat__final"),
        *("game__heat__tournament__code", "game__heat__tournament__name"),
    )
    return next((OwnTable(*table) for seat, dice, *table in rows if dice[seat]), None)


def yet_to_arrive() -> QuerySet[Member]:
    """People who have not opened their table's page since it was dealt."""
    return Member.objects.filter(
        lobby__game__heat__status=Heat.Status.PLAYING,
        lobby__game__status=Game.Status.RUNNING,
        program=False,
        seen_at__lte=F("lobby__game__started_at"),
    )


def tournaments_awaiting(user_id: int) -> list[Tournament]:
    """Those that they run or are in, but for any in which they are at a table just now."""
    entered = Entrant.objects.expected().filter(user=user_id).values("tournament")
    at_table = Member.objects.filter(
        user=user_id,
        lobby__game__status=Game.Status.RUNNING,
        lobby__game__heat__tournament=OuterRef("pk"),
    )
    own = Tournament.objects.not_over().filter(Q(organiser=user_id) | Q(pk__in=entered))
    return list(own.filter(~Exists(at_table)).order_by("-status", "deadline")[:MOST_LISTED])
