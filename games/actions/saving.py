"""Writing a Table. Every move writes one, so the statements are written out.

The ORM would take several times longer to build them than the database takes to run them.
"""

import json
from datetime import datetime
from typing import Any

from django.db import connection, transaction

from games.engine import entry_as_dict
from games.engine.packing import pack, pack_spoken_call
from games.engine.table import Logged, Table
from games.models import Game, Move, Seat
from games.selectors.sql import column_name, prepared_cursor, table_name

PLAIN_FIELDS = (
    *("pool", "phase", "version", "due", "skipping", "log_length"),
    *("paused", "seconds_left", "waits_for_host", "time_up"),
)
GAME_FIELDS = (
    *PLAIN_FIELDS,
    *("deadline", "changed_at", "state", "trail", "ready", "last_move", "spoken_call"),
)
SEAT_FIELDS = ("bot", "timeouts", "away", "deserted", "portrait")
MOVE_FIELDS = ("game", "at", "version", "number", "type", "seat", "quantity", "face", "hands", "by")

UPDATE_GAME = f"""
    UPDATE {table_name(Game)}
    SET {", ".join(f"{column_name(Game, field)} = %({field})s" for field in GAME_FIELDS)}
    WHERE id = %(id)s AND {column_name(Game, "version")} = %(version_read)s
"""
INTO_MOVES = f"""
    INSERT INTO {table_name(Move)} ({", ".join(column_name(Move, field) for field in MOVE_FIELDS)})
"""
INSERT_MOVE = f"""{INTO_MOVES} VALUES (
    %(id)s, %(changed_at)s, %(version)s,
    %(number)s, %(type)s, %(seat)s, %(quantity)s, %(face)s, %(hands)s, %(by)s
)"""
# Postgres can do both in one statement, which saves the round trips of a transaction.
UPDATE_GAME_AND_INSERT_MOVES = f"""
    WITH game AS (
        {UPDATE_GAME}
        RETURNING id, {column_name(Game, "changed_at")}, {column_name(Game, "version")}
    )
    {INTO_MOVES}
    SELECT game.*, number, type, seat, quantity, face, hands::jsonb, "by"
    FROM game, json_to_recordset(%(moves)s) AS move (
        number int, type text, seat int, quantity int, face int, hands text, "by" text
    )
"""


def save_table(before: Table, after: Table, now: datetime) -> bool:
    """Writes all of `after` if the game is still at `before`'s version, and otherwise nothing."""
    game = _game_row(after, now) | {"version_read": before.version}
    moves = [_move_row(*numbered) for numbered in enumerate(after.unsaved, before.log_length)]
    with prepared_cursor() as cursor:
        if connection.vendor == "postgresql" and moves and after.controllers == before.controllers:
            cursor.execute(UPDATE_GAME_AND_INSERT_MOVES, game | {"moves": json.dumps(moves)})
            return bool(cursor.rowcount)
        with transaction.atomic(savepoint=False):
            cursor.execute(UPDATE_GAME, game)
            if not cursor.rowcount:
                return False
            for move in moves:
                cursor.execute(INSERT_MOVE, game | move)
            _save_seats(before, after)
    return True


def _game_row(table: Table, now: datetime) -> dict[str, Any]:
    assert table.shaker
    return {field: getattr(table, field) for field in ("id", *PLAIN_FIELDS)} | {
        "deadline": connection.ops.adapt_datetimefield_value(table.deadline),
        "changed_at": connection.ops.adapt_datetimefield_value(now),
        "state": json.dumps(pack(table.state)),
        "trail": table.shaker.trail,
        "ready": json.dumps(table.ready),
        "last_move": table.last_move and json.dumps(table.last_move),
        "spoken_call": table.spoken_call and json.dumps(pack_spoken_call(table.spoken_call)),
    }


def _move_row(number: int, logged: Logged) -> dict[str, Any]:
    entry = entry_as_dict(logged.entry)
    return {
        "number": number,
        "type": entry["type"],
        "seat": logged.seat,
        "quantity": entry.get("quantity"),
        "face": entry.get("face"),
        "hands": json.dumps(entry["hands"]) if "hands" in entry else None,
        "by": logged.by or "",
    }


def _save_seats(before: Table, after: Table) -> None:
    for number, controller in enumerate(after.controllers):
        if controller != before.controllers[number]:
            changes = {field: getattr(controller, field) for field in SEAT_FIELDS}
            Seat.objects.filter(game_id=after.id, number=number).update(**changes)
