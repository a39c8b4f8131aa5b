"""The home page's lists. They start from what is open or running, so stored games cost nothing."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.db.models import Count, F, QuerySet
from pydantic import TypeAdapter

from games.models import Game, Lobby, Member, Seat
from games.models.terms import TITLE_FIELDS, Title, title_of
from games.selectors.names import NAME_FIELDS, SentName, claim_of, distinct_names
from games.selectors.portraits import distinct_portraits, wish_of

SHOWN = 12
WISH_FIELDS = ("portrait", "user__portrait", "name", "bot")


class Listed(NamedTuple):
    name: SentName
    portrait: str


class OpenLobby(NamedTuple):
    code: str
    title: Title
    players: tuple[Listed, ...]
    size: int
    turn_seconds: int

    @property
    def free_seats(self) -> range:
        return range(len(self.players), self.size)


class RunningGame(NamedTuple):
    code: str
    title: Title
    players: tuple[Listed, ...]
    rated: bool


class Home(NamedTuple):
    """Plain values in no language, so that one reading can be sent to every visitor's socket."""

    open_lobbies: tuple[OpenLobby, ...]
    open_count: int  # It can be more than are shown.
    running_games: tuple[RunningGame, ...]


HOME = TypeAdapter(Home)


def load_home() -> Home:
    with_room = Lobby.objects.listed().alias(seated=Count("members")).filter(seated__lt=F("size"))
    shown = _open_lobbies(with_room)
    count = with_room.count() if len(shown) == SHOWN else len(shown)
    return Home(shown, count, _running_games())


def _open_lobbies(lobbies: QuerySet[Lobby]) -> tuple[OpenLobby, ...]:
    rows = lobbies.values_list("pk", "code", "size", "turn_seconds", *TITLE_FIELDS)[:SHOWN]
    players = _players_by("lobby_id", Member.objects.filter(lobby__in=[row[0] for row in rows]))
    return tuple(
        OpenLobby(code, title_of(*terms), players.get(pk, ()), size, turn_seconds)
        for pk, code, size, turn_seconds, *terms in rows
    )


def _running_games() -> tuple[RunningGame, ...]:
    public = Game.objects.live().filter(lobby__closed_at=None, lobby__private=False)
    newest = public.order_by("-lobby_id")
    rows = newest.values_list("pk", "lobby__code", "pool", *TITLE_FIELDS)[:SHOWN]
    players = _players_by("game_id", Seat.objects.filter(game__in=[row[0] for row in rows]))
    return tuple(
        RunningGame(code, title_of(*terms), players.get(pk, ()), rated=bool(pool))
        for pk, code, pool, *terms in rows
    )


def _players_by(
    field: str, rows: QuerySet[Member] | QuerySet[Seat]
) -> dict[Any, tuple[Listed, ...]]:
    claims, wishes = defaultdict(list), defaultdict(list)
    for row in rows.values(field, *NAME_FIELDS, *WISH_FIELDS):
        claims[row[field]].append(claim_of(*(row[key] for key in NAME_FIELDS)))
        wishes[row[field]].append(wish_of(*(row[key] for key in WISH_FIELDS)))
    return {
        table: tuple(map(Listed, distinct_names(claims[table]), distinct_portraits(wishes[table])))
        for table in claims
    }
