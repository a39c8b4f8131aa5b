"""An ended game in the export format of docs/records.md."""

from typing import Any

from django.db.models import prefetch_related_objects

from games.engine.views import timestamp
from games.models.game import Game
from games.selectors.names import names_of

RECORD_PREFETCH = ("seats__user", "moves")


def record_of(game: Game) -> dict[str, Any]:
    """Prefetch RECORD_PREFETCH to read many games in few queries."""
    if game.ended_at is None:
        raise ValueError(f"Game {game.pk} is running, and its record would show hidden dice.")
    prefetch_related_objects([game], *RECORD_PREFETCH)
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
        "log": [move.as_entry() for move in game.moves.all()],
    }
