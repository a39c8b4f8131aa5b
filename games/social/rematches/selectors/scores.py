"""The running score between people. A game goes to whoever placed ahead of the other."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, OuterRef, Subquery

from games.engine.state import winners
from games.models import Game, Seat
from games.selectors.history import OWN_SEAT
from games.selectors.names import names_of


class Score(NamedTuple):
    """From one player's side."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


class Series(NamedTuple):
    """The finished games at one table."""

    games: int
    wins: list[tuple[str, int]]  # Of those in the latest game who have any, most first.
    score: Score | None  # Against the only other player, if there is just one.


def score_between(user_id: int, other_id: int) -> Score:
    """Over all the finished games that they played as themselves, in one query."""
    finished = Seat.objects.filter(OWN_SEAT, place__isnull=False).order_by()
    theirs = finished.filter(user=other_id)
    shared = finished.filter(user=user_id, game__in=theirs.values("game"))
    their_place = Subquery(theirs.filter(game=OuterRef("game")).values("place"))
    counts = shared.values_list("place", their_place).annotate(Count("pk"))
    return _score([(own or 0, other, games) for own, other, games in counts])


def series_at(game: Game, seat: int) -> Series:
    """As the player of that seat sees it. Bots change seats too, so they are known by name."""
    seats = game.seats.select_related("user").defer("tells")
    played = Seat.objects.filter(game__lobby__game=game, place__isnull=False)
    tables: dict[str, list[Seat]] = {}
    for one in played.select_related("user").defer("tells"):
        tables.setdefault(one.game_id, []).append(one)
    places = [
        {one.user_id or name: one.place or 0 for one, name in zip(at, names_of(at), strict=True)}
        for at in tables.values()
    ]
    players = {one.user_id or name: name for one, name in zip(seats, names_of(seats), strict=True)}
    won = Counter(list(table)[first] for table in places for first in winners([*table.values()]))
    wins = [(players[who], count) for who, count in won.most_common() if who in players]
    if len(players) != 2:
        return Series(len(places), wins, None)
    you, other = reversed(players) if seat else players
    shared = [table for table in places if you in table and other in table]
    return Series(len(places), wins, _score([(table[you], table[other], 1) for table in shared]))


def _score(counts: list[tuple[int, int, int]]) -> Score:
    """From a player's place, the other's, and the number of games that ended so."""
    return Score(
        ahead=sum(games for own, other, games in counts if own < other),
        behind=sum(games for own, other, games in counts if own > other),
        level=sum(games for own, other, games in counts if own == other),
    )
