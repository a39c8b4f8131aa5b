"""All that anyone may know of a tournament, read once for every page and call that shows it."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from itertools import groupby
from operator import attrgetter
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from games.selectors.names import claim_of, name_numbers, numbered
from games.selectors.portraits import own_or_spare
from games.tournaments import scoring
from games.tournaments.models import Entrant, Heat, Placing, Tournament

KEPT_SECONDS = 10  # A name or a portrait can change while the tournament's version does not.

P = ParamSpec("P")
T = TypeVar("T")


class Player(NamedTuple):
    pk: int  # The entrant's.
    user_id: int
    name: str  # Told apart from any namesake's.
    name_number: int
    portrait: str
    guest: bool
    program: bool
    status: str
    profile: str = ""  # The name in its address, if they have one.


class Chair(NamedTuple):
    player: Player
    place: int | None
    goes_on: bool


class HeatRow(NamedTuple):
    round: int
    number: int
    game_id: str
    lobby_code: str | None  # A lobby is deleted a day after it closes.
    final: bool
    status: str
    time_up: bool
    chairs: tuple[Chair, ...]  # In seat order.

    @property
    def playing(self) -> bool:
        return self.status == Heat.Status.PLAYING


class Bye(NamedTuple):
    round: int
    player: Player


class Row(NamedTuple):
    player: Player
    place: int
    points: float
    opponents: float


@dataclass(frozen=True, eq=False)
class Board:
    """In no language, and with no dice. Many readers share one, so change nothing in it."""

    tournament: Tournament
    players: tuple[Player, ...]  # As they joined, those who were removed included.
    heats: tuple[HeatRow, ...]  # By round, then table.
    byes: tuple[Bye, ...]
    _derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def scores(self) -> list[scoring.Standing]:
        """Without anyone who was removed, though their games still count for the others."""
        outcomes = [
            scoring.Outcome({c.player.pk: c.place or 0 for c in h.chairs}, h.final)
            for h in self.heats
            if h.status == Heat.Status.SCORED
        ]
        ranked = [player.pk for player in self.players if player.status != Entrant.Status.REMOVED]
        byes = [bye.player.pk for bye in self.byes]
        reached = self._reached() if self.tournament.knockout else None
        return scoring.standings(ranked, outcomes, byes, reached)

    @cached_property
    def standings(self) -> tuple[Row, ...]:
        players = {player.pk: player for player in self.players}
        return tuple(
            Row(players[s.player], s.place, s.points / scoring.POINT, s.opponents / scoring.POINT)
            for s in self.scores
        )

    @cached_property
    def latest_heats(self) -> tuple[HeatRow, ...]:
        """Those of the round that is being played, or was played last."""
        return tuple(heat for heat in self.heats if heat.round == self.tournament.round)

    @cached_property
    def at_tables(self) -> set[int]:
        """The user ids of those whose game has yet to be scored."""
        return {c.player.user_id for h in self.latest_heats if h.playing for c in h.chairs}

    @property
    def has_places(self) -> bool:
        """Until a game is scored, they would say nothing of anyone's play."""
        return any(heat.status == Heat.Status.SCORED for heat in self.heats)

    def player(self, user_id: int | None) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    def _reached(self) -> dict[int, int]:
        """The last round that each got a place in. Those who are still in are beyond them all."""
        reached = {bye.player.pk: bye.round + 1 for bye in self.byes}
        for heat in self.heats:
            for player, _place, goes_on in heat.chairs:
                reached[player.pk] = max(reached.get(player.pk, 0), heat.round + goes_on)
        still_in = (player.pk for player in self.players if player.status == Entrant.Status.IN)
        return reached | dict.fromkeys(still_in, self.tournament.round + 2)


def kept_with_board(
    derive: Callable[Concatenate[Board, P], T],
) -> Callable[Concatenate[Board, P], T]:
    """Caches a result on the board that it comes from, so it lasts just as long as that does."""

    @wraps(derive)
    def kept(board: Board, /, *args: P.args, **options: P.kwargs) -> T:
        key = (derive, args, *options.items())
        if key not in board._derived:
            board._derived[key] = derive(board, *args, **options)
        return cast(T, board._derived[key])

    return kept


def board_of(tournament: Tournament) -> Board:
    """As `load_board`, for readers. A crowd of them costs a process one reading of each version."""
    boards = _boards_read_in(int(time.monotonic() // KEPT_SECONDS))
    board = boards.get(tournament.code)
    if board is None or board.tournament.version < tournament.version:
        board = boards[tournament.code] = load_board(tournament)
    return board


@lru_cache(maxsize=1)
def _boards_read_in(period: int) -> dict[str, Board]:
    """By code. Each new period starts with none."""
    return {}


def load_board(tournament: Tournament) -> Board:
    """Results can be newer than the row that is given, but no later round is included."""
    placings = list(
        Placing.objects.filter(entrant__tournament=tournament, round__lte=tournament.round)
        .order_by("round", "heat__number", "seat")
        .values_list(
            *("entrant_id", "round", "place", "goes_on", "heat_id", "heat__number", "heat__final"),
            *("heat__status", "heat__cut_at", "heat__game__lobby__code"),
            named=True,
        )
    )
    players = _players(tournament)
    heats = []
    for game_id, group in groupby((p for p in placings if p.heat_id), attrgetter("heat_id")):
        first, *_ = seated = list(group)
        heats.append(
            HeatRow(
                round=first.round,
                number=first.heat__number,
                game_id=game_id,
                lobby_code=first.heat__game__lobby__code,
                final=first.heat__final,
                status=first.heat__status,
                time_up=first.heat__cut_at is not None,
                chairs=tuple(Chair(players[p.entrant_id], p.place, p.goes_on) for p in seated),
            )
        )
    byes = tuple(Bye(p.round, players[p.entrant_id]) for p in placings if not p.heat_id)
    return Board(tournament, tuple(players.values()), tuple(heats), byes)


def _players(tournament: Tournament) -> dict[int, Player]:
    rows = tournament.entrants.values_list(
        *("pk", "user_id", "program", "status"),
        *("user__username", "user__nickname", "user__portrait", "user__is_guest"),
        "user__is_active",
        named=True,
    )
    claims = [claim_of(r.user__username, r.user__nickname, "", "", r.user_id) for r in rows]
    portraits = _told_apart(row.user__portrait for row in rows)
    return {
        row.pk: Player(
            pk=row.pk,
            user_id=row.user_id,
            name=numbered(claim.name, number),
            name_number=number,
            portrait=portrait,
            guest=row.user__is_guest,
            program=row.program,
            status=row.status,
            profile=row.user__username if row.user__is_active and not row.user__is_guest else "",
        )
        for row, claim, number, portrait in zip(
            rows, claims, name_numbers(claims), portraits, strict=True
        )
    }


def _told_apart(portraits: Iterable[str]) -> Iterator[str]:
    """No two are alike until the crew is used up. Whoever joined first keeps their own."""
    taken: set[str] = set()
    for own in portraits:
        taken.add(given := own and own_or_spare(own, taken))
        yield given
