"""Reading a Table. Moves read one, so the statement is written out: see `selectors.sql`."""

import json
from datetime import UTC
from functools import lru_cache
from typing import NamedTuple

from accounts.models import User
from games.engine import Rules
from games.engine.dice import Shaker, seal
from games.engine.packing import unpack, unpack_spoken_call
from games.engine.table import Controller, Table
from games.models.game import Game, Seat
from games.selectors.names import claim_of, distinct_names
from games.selectors.portraits import distinct_portraits, wish_of
from games.selectors.sql import column_name, prepared_cursor, table_name

GAME_FIELDS = (
    *("id", "lobby_id", "kind", "shake", "turn_seconds", "settings", "seed", "pool", "phase"),
    *("version", "due", "deadline", "paused", "skipping", "log_length", "state", "trail"),
    *("ready", "last_move", "spoken_call", "seconds_left", "waits_for_host", "time_up"),
    "clock_from",
)
USER_FIELDS = ("username", "nickname", "is_guest", "portrait")


class SeatRow(NamedTuple):
    """A seat's columns, and then its user's `USER_FIELDS`, which are None for a bot."""

    user_id: int | None
    bot: str
    program: bool
    timeouts: int
    away: bool
    deserted: bool
    rating_change: int | None
    name: str
    name_number: int
    portrait: str
    username: str | None
    nickname: str
    is_guest: bool | None
    own_portrait: str | None


SEAT_FIELDS = SeatRow._fields[: -len(USER_FIELDS)]
COLUMNS = [
    *(f"game.{column_name(Game, field)}" for field in GAME_FIELDS),
    *(f"seat.{column_name(Seat, field)}" for field in SEAT_FIELDS),
    *(f"person.{column_name(User, field)}" for field in USER_FIELDS),
]
SELECT_TABLE = f"""
    SELECT {", ".join(COLUMNS)}
    FROM {table_name(Game)} game
    JOIN {table_name(Seat)} seat ON seat.{column_name(Seat, "game")} = game.id
    LEFT JOIN {table_name(User)} person ON person.id = seat.{column_name(Seat, "user")}
    WHERE game.id = %s
    ORDER BY seat.{column_name(Seat, "number")}
"""


def load_table(game_id: str) -> Table | None:
    """In one statement, so that the game and its seats are of the same version."""
    with prepared_cursor() as cursor:
        cursor.execute(SELECT_TABLE, [game_id])
        rows = cursor.fetchall()
    if not rows:
        return None
    game = dict(zip(GAME_FIELDS, rows[0], strict=False))
    seats = tuple(SeatRow._make(row[len(GAME_FIELDS) :]) for row in rows)
    deadline, clock_from = game.pop("deadline"), game.pop("clock_from")
    return Table(
        controllers=_controllers(seats),
        state=unpack(Rules(**json.loads(game.pop("settings"))), json.loads(game.pop("state"))),
        seal=seal(game["seed"]),
        shaker=Shaker(game.pop("seed"), game.pop("trail")),
        deadline=deadline and deadline.replace(tzinfo=UTC),  # SQLite keeps no zone.
        clock_from=clock_from and clock_from.replace(tzinfo=UTC),
        ready=tuple(json.loads(game.pop("ready"))),
        last_move=json.loads(game.pop("last_move") or "null"),
        spoken_call=unpack_spoken_call(json.loads(game.pop("spoken_call") or "null")),
        **game,
    )


@lru_cache(maxsize=256)
def _controllers(seats: tuple[SeatRow, ...]) -> tuple[Controller, ...]:
    """Seats seldom change between moves, so their names and portraits are told apart once."""
    names = distinct_names(
        [claim_of(s.username, s.nickname, s.name, s.bot, s.user_id, s.name_number) for s in seats]
    )
    portraits = distinct_portraits(
        [wish_of(s.portrait, s.own_portrait, s.name, s.bot) for s in seats]
    )
    return tuple(
        Controller(
            name,
            user_id=seat.user_id,
            bot=seat.bot,
            guest=bool(seat.is_guest) and not seat.name,
            program=seat.program,
            timeouts=seat.timeouts,
            away=seat.away,
            deserted=seat.deserted,
            rating_change=seat.rating_change,
            shares_phone=bool(seat.name),
            portrait=portrait,
        )
        for seat, name, portrait in zip(seats, names, portraits, strict=True)
    )
