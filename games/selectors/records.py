"""An ended game in the export format of docs/records.md."""

from typing import Any

from django.db.models import QuerySet, prefetch_related_objects

from games.engine.views import timestamp
from games.models.game import Game, Seat
from games.selectors.names import names_of

GAMES_AT_ONCE = 20
ENTRIES_AT_ONCE = 1000


def record_of(game: Game) -> dict[str, Any]:
    if game.ended_at is None:
        raise ValueError(f"Game {game.pk} is running, and its record would show hidden dice.")
    prefetch_related_objects([game], "seats__user")
    seats = game.seats.all()
    return {
        "format": 1,
        "id": game.id,
        "ruleset": game.ruleset_slug,
        "rules": game.rules.as_dict(),
        "players": list(names_of(seats)),
        "bots": [None if seat.user_id else seat.bot for seat in seats],
        "places": game.state["places"],
        **({"aborted": True} if game.status == Game.Status.ABORTED else {}),
        "rated": game.rated,
        "started_at": timestamp(game.started_at),
        "ended_at": timestamp(game.ended_at),
        "seed": game.seed,
        "seal": game.seal,
        "log": game.moves.entries(),
    }


def first_records(seats: QuerySet[Seat]) -> dict[Seat, dict[str, Any]]:
    """The records of the first few seats' games. The longer those were, the fewer."""
    records, entries = {}, 0
    for seat in seats.select_related("game").prefetch_related("game__seats__user")[:GAMES_AT_ONCE]:
        records[seat] = record_of(seat.game)
        if (entries := entries + seat.game.log_length) >= ENTRIES_AT_ONCE:
            break
    return records
