"""Reading a Table. Moves read one, so the statement is written out: see `selectors.sql`."""

import json
from datetime import UTC
from typing import Any

from accounts.models import User
from games.engine import Rules
from games.engine.dice import Shaker, seal
from games.engine.packing import unpack, unpack_spoken_call
from games.engine.table import Controller, Table
from games.models.game import Game, Seat
from games.selectors.names import claim_of, distinct_names
from games.selectors.sql import column_name, prepared_cursor, table_name

GAME_FIELDS = (
    *("id", "lobby_id", "kind", "shake", "turn_seconds", "settings", "seed", "pool", "phase"),
    *("version", "due", "deadline", "paused", "skipping", "log_length", "state", "trail"),
    *("ready", "last_move", "spoken_call", "seconds_left", "waits_for_host"),
)
CONTROLLER_FIELDS = ("user_id", "bot", "program", "timeouts", "away", "deserted", "rating_change")
SEAT_FIELDS = (*CONTROLLER_FIELDS, "name", "name_number")
USER_FIELDS = ("username", "nickname", "is_guest")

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
    seats = [
        dict(zip(SEAT_FIELDS + USER_FIELDS, row[len(GAME_FIELDS) :], strict=True)) for row in rows
    ]
    deadline = game.pop("deadline")
    return Table(
        controllers=_controllers(seats),
        state=unpack(Rules(**json.loads(game.pop("settings"))), json.loads(game.pop("state"))),
        seal=seal(game["seed"]),
        shaker=Shaker(game.pop("seed"), game.pop("trail")),
        deadline=deadline and deadline.replace(tzinfo=UTC),  # SQLite keeps no zone.
        ready=tuple(json.loads(game.pop("ready"))),
        last_move=json.loads(game.pop("last_move") or "null"),
        spoken_call=unpack_spoken_call(json.loads(game.pop("spoken_call") or "null")),
        **game,
    )


def _controllers(seats: list[dict[str, Any]]) -> tuple[Controller, ...]:
    claims = [
        claim_of(s["username"], s["nickname"], s["name"], s["bot"], s["user_id"], s["name_number"])
        for s in seats
    ]
    return tuple(
        Controller(
            name,
            guest=bool(seat["is_guest"]) and not seat["name"],
            shares_phone=bool(seat["name"]),
            **{key: seat[key] for key in CONTROLLER_FIELDS},
        )
        for name, seat in zip(distinct_names(claims), seats, strict=True)
    )
