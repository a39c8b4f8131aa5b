"""Reading and writing a Table.

Every move comes this way, so the statements are written out. The ORM would take several times as
long to build them as the database takes to run them.
"""

import json
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper

from games.engine import Rules, entry_as_dict
from games.engine.dice import Shaker, seal
from games.engine.packing import pack, unpack
from games.engine.table import Controller, Logged, Table
from games.models.game import Seat
from games.selectors.names import claim_of, distinct_names

# Columns that a Table holds just as the database does.
FIXED = ("id", "lobby_id", "kind", "shake", "turn_seconds")
PLAIN = ("pool", "phase", "version", "due", "paused", "skipping", "log_length")
SEAT = ("bot", "timeouts", "away", "deserted", "rating_change")

CHANGING = (*PLAIN, "deadline", "state", "trail", "ready", "last_move")
OF_GAME = (*FIXED, *CHANGING, "settings", "seed")
OF_SEAT = (*SEAT, "program", "user_id", "username", "nickname", "is_guest")

LOAD = f"""
    SELECT game.{", game.".join(OF_GAME)}, {", ".join(OF_SEAT)}
    FROM games_game game
    JOIN games_seat seat ON seat.game_id = game.id
    LEFT JOIN accounts_user person ON person.id = seat.user_id
    WHERE game.id = %s
    ORDER BY seat.number
"""
ADVANCE = f"""
    UPDATE games_game SET {", ".join(f"{column} = %({column})s" for column in CHANGING)},
        changed_at = %(now)s
    WHERE id = %(id)s AND version = %(seen)s
"""
INTO_LOG = 'INSERT INTO games_move (game_id, at, number, type, seat, quantity, face, hands, "by")'
LOG = f"""{INTO_LOG} VALUES (
    %(id)s, %(now)s, %(number)s, %(type)s, %(seat)s, %(quantity)s, %(face)s, %(hands)s, %(by)s
)"""
# Postgres can do both in one statement, which needs no BEGIN or COMMIT: one round trip for four.
ADVANCE_AND_LOG = f"""
    WITH advanced AS ({ADVANCE} RETURNING id, changed_at)
    {INTO_LOG}
    SELECT advanced.id, changed_at, number, type, seat, quantity, face, hands::jsonb, "by"
    FROM advanced, json_to_recordset(%(entries)s) AS entry (
        number int, type text, seat int, quantity int, face int, hands text, "by" text
    )
"""
END_GAME = "UPDATE games_game SET status = %s, ended_at = %s WHERE id = %s"
END_SEAT = """
    UPDATE games_seat
    SET place = %s, liar = %s, beat_captain = %s, rating = %s, rating_change = %s, ended_at = %s
    WHERE game_id = %s AND number = %s
"""


class Result(NamedTuple):
    place: int | None
    liar: bool
    beat_captain: bool
    rating: int | None
    rating_change: int | None


def load_table(game_id: str) -> Table | None:
    """In one statement, so that the game and its seats are of the same version."""
    with _cursor() as cursor:
        cursor.execute(LOAD, [game_id])
        rows = cursor.fetchall()
    if not rows:
        return None
    game = dict(zip(OF_GAME, rows[0], strict=False))
    seats = [dict(zip(OF_SEAT, row[len(OF_GAME) :], strict=True)) for row in rows]
    deadline = game.pop("deadline")
    return Table(
        controllers=_controllers(seats),
        state=unpack(_rules(game.pop("settings")), json.loads(game.pop("state"))),
        seal=seal(game["seed"]),
        shaker=Shaker(game.pop("seed"), game.pop("trail")),
        deadline=deadline and deadline.replace(tzinfo=UTC),  # SQLite keeps no zone.
        ready=tuple(json.loads(game.pop("ready"))),
        last_move=json.loads(game.pop("last_move") or "null"),
        **game,
    )


def save_table(before: Table, after: Table, now: datetime) -> bool:
    """Writes all of `after` if the game is still at `before`'s version, and otherwise nothing."""
    game = _game_row(after, now) | {"seen": before.version}
    entries = [_log_row(*numbered) for numbered in enumerate(after.unsaved, before.log_length)]
    with _cursor() as cursor:
        if (
            connection.vendor == "postgresql"
            and entries
            and after.controllers == before.controllers
        ):
            cursor.execute(ADVANCE_AND_LOG, game | {"entries": json.dumps(entries)})
            return bool(cursor.rowcount)
        with transaction.atomic(savepoint=False):
            cursor.execute(ADVANCE, game)
            if not cursor.rowcount:
                return False
            for entry in entries:
                cursor.execute(LOG, game | entry)
            _save_seats(before, after)
    return True


def save_results(game_id: str, status: str, results: list[Result], now: datetime) -> None:
    """`results` are by seat. Call it in the transaction that saves the game's last table."""
    ended_at = connection.ops.adapt_datetimefield_value(now)
    with _cursor() as cursor:
        cursor.execute(END_GAME, [str(status), ended_at, game_id])
        seats = [(*result, ended_at, game_id, number) for number, result in enumerate(results)]
        cursor.executemany(END_SEAT, seats)


def _cursor() -> CursorWrapper:
    """One that parses and plans each statement only once, as SQLite's always do."""
    cursor: CursorWrapper = getattr(connection, "prepared_cursor", connection.cursor)()
    return cursor


def _game_row(table: Table, now: datetime) -> dict[str, Any]:
    assert table.shaker
    return {column: getattr(table, column) for column in ("id", *PLAIN)} | {
        "deadline": connection.ops.adapt_datetimefield_value(table.deadline),
        "now": connection.ops.adapt_datetimefield_value(now),
        "state": json.dumps(pack(table.state)),
        "trail": table.shaker.trail,
        "ready": json.dumps(table.ready),
        "last_move": table.last_move and json.dumps(table.last_move),
    }


def _log_row(number: int, logged: Logged) -> dict[str, Any]:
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
    for number, (was, controller) in enumerate(
        zip(before.controllers, after.controllers, strict=True)
    ):
        if controller != was:
            changes = {column: getattr(controller, column) for column in SEAT}
            Seat.objects.filter(game_id=after.id, number=number).update(**changes)


@lru_cache(maxsize=256)
def _rules(stored: str) -> Rules:
    return Rules(**json.loads(stored))


def _controllers(seats: list[dict[str, Any]]) -> tuple[Controller, ...]:
    claims = tuple(claim_of(s["username"], s["nickname"], s["bot"], s["user_id"]) for s in seats)
    return tuple(
        Controller(
            name=name,
            user_id=seat["user_id"],
            guest=bool(seat["is_guest"]),
            program=seat["program"],
            **{column: seat[column] for column in SEAT},
        )
        for name, seat in zip(distinct_names(claims), seats, strict=True)
    )
