"""Reading and writing a Table."""

from datetime import datetime
from typing import Any

from games.engine import Rules, entry_as_dict
from games.engine.dice import Shaker
from games.engine.packing import pack, unpack
from games.models.game import Game, Move, Seat
from games.models.names import bot_claim, claim, distinct_names
from games.models.table import Sitter, Table

# Columns that a Table holds just as the database does.
FIXED = ("id", "lobby_id", "kind", "shake", "turn_seconds")
CHANGING = (
    *("pool", "phase", "version", "deadline", "due", "paused", "skipping"),
    *("last_move", "log_length"),
)
SEAT = ("bot", "timeouts", "away", "deserted", "rating_change")


def load_table(game_id: str) -> Table | None:
    """In one statement, so that the game and its seats are of the same version."""
    of_game = (*FIXED, *CHANGING, "settings", "state", "seed", "trail", "ready")
    of_seat = (*SEAT, "program", "user_id", "user__username", "user__nickname", "user__is_guest")
    columns = (*(f"game__{column}" for column in of_game), *of_seat)
    rows = Seat.objects.filter(game_id=game_id).values_list(*columns)
    if not rows:
        return None
    game = dict(zip(of_game, rows[0], strict=False))
    seats = [dict(zip(of_seat, row[len(of_game) :], strict=True)) for row in rows]
    return Table(
        sitters=_sitters(seats),
        state=unpack(Rules(**game.pop("settings")), game.pop("state")),
        shaker=Shaker(game.pop("seed"), game.pop("trail")),
        ready=tuple(game.pop("ready")),
        **game,
    )


def save_table(before: Table, after: Table, now: datetime) -> bool:
    """Writes `after` only if the game is still at `before`'s version. Needs a transaction."""
    advanced = Game.objects.filter(pk=before.id, version=before.version).update(
        **{column: getattr(after, column) for column in CHANGING},
        state=pack(after.state),
        trail=after.shaker.trail,
        ready=after.ready,
        changed_at=now,
    )
    if not advanced:
        return False
    Move.objects.bulk_create(
        Move(
            game_id=after.id,
            number=number,
            by=by or "",
            at=now,
            **(entry_as_dict(entry) | {"seat": seat}),
        )
        for number, (entry, seat, by) in enumerate(after.unsaved, before.log_length)
    )
    for number, (was, sitter) in enumerate(zip(before.sitters, after.sitters, strict=True)):
        if sitter != was:
            changes = {column: getattr(sitter, column) for column in SEAT}
            Seat.objects.filter(game_id=after.id, number=number).update(**changes)
    return True


def _sitters(seats: list[dict[str, Any]]) -> tuple[Sitter, ...]:
    claims = tuple(
        claim(s["user__username"], s["user__nickname"]) if s["user_id"] else bot_claim(s["bot"])
        for s in seats
    )
    return tuple(
        Sitter(
            name=name,
            user_id=seat["user_id"],
            guest=bool(seat["user__is_guest"]),
            program=seat["program"],
            **{column: seat[column] for column in SEAT},
        )
        for name, seat in zip(distinct_names(claims), seats, strict=True)
    )
