"""The games that one person is in, most urgent first. They start from that person's seats."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.engine.clocks import SLOW
from games.models import Due, Game, Member, Seat
from games.selectors.home import Listed
from games.selectors.names import names_of
from games.selectors.portraits import portraits_of

NEVER = datetime.max.replace(tzinfo=UTC)
ENDINGS_KEPT = timedelta(days=14)  # As long as the seats at their tables are.
ENDINGS_SHOWN = 10


class OwnGame(NamedTuple):
    game: Game
    your_turn: bool
    deadline: datetime | None


class SlowGame(NamedTuple):
    game: Game
    your_turn: bool
    opponents: list[Listed]
    on_turn: str  # Blank once it is over.


def running_games(user_id: int) -> list[OwnGame]:
    """Of every kind, but for those that they have left."""
    games: dict[str, OwnGame] = {}
    for seat in Seat.objects.filter(user=user_id, ended_at=None).select_related("game"):
        game = seat.game
        # Someone with a shared phone has several seats in one game.
        if seat.number not in game.state["left"] and (game.id not in games or is_on_turn(seat)):
            deadline = None if game.due == Due.BOT else game.deadline
            games[game.id] = OwnGame(game, is_on_turn(seat), deadline)
    return sorted(games.values(), key=lambda own: (not own.your_turn, own.deadline or NEVER))


def slow_games(user_id: int) -> list[SlowGame]:
    """Those that are running, and then any that has ended without their seeing it."""
    seated = Exists(Member.objects.filter(user=user_id, lobby=OuterRef("game__lobby")))
    found = seats_with_news(user_id).select_related("game__lobby").order_by("-ended_at")
    own = [
        seat
        for seat in found.annotate(seated=seated).exclude(game__lobby=None)
        if seat.seated or seat.number not in seat.game.state["left"]
    ]
    running = [seat for seat in own if seat.game.running]
    running.sort(key=lambda seat: (not is_on_turn(seat), seat.game.deadline))
    ended = [seat for seat in own if not seat.game.running][:ENDINGS_SHOWN]
    tables = defaultdict(list)
    for seat in Seat.objects.filter(game__in=[s.game_id for s in own]).select_related("user"):
        tables[seat.game_id].append(seat)
    return [_listed(seat, tables[seat.game_id]) for seat in running + ended]


def seats_with_news(user_id: int) -> QuerySet[Seat]:
    """In slow games that are running, or that ended lately and have not been read to the end."""
    lately = Q(ended_at=None) | Q(ended_at__gt=timezone.now() - ENDINGS_KEPT)
    unread = Q(ended_at=None) | Q(bookmark=None) | Q(bookmark__read__lt=F("game__log_length"))
    return Seat.objects.filter(lately, unread, user=user_id, game__turn_seconds__gte=SLOW.shortest)


def is_on_turn(seat: Seat) -> bool:
    game = seat.game
    asked = game.phase in (Game.Phase.ROLLING, Game.Phase.BIDDING) and not game.paused
    return asked and game.state["turn"] == seat.number


def _listed(own: Seat, seats: list[Seat]) -> SlowGame:
    players = list(map(Listed, names_of(seats), portraits_of(seats)))
    on_turn = players[own.game.state["turn"]].name if own.game.running else ""
    del players[own.number]
    return SlowGame(own.game, is_on_turn(own), players, on_turn)
