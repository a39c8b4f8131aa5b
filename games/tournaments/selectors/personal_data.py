from typing import Any

from accounts.models import User
from games.tournaments import scoring
from games.tournaments.models import Entrant, Placing, Tournament


def data_of(user: User) -> dict[str, Any]:
    entries = user.entries.select_related("tournament").prefetch_related("placings__heat__placings")
    return {
        "tournaments": [_entry(entry) for entry in entries],
        "tournaments_organised": [
            _organised(tournament) for tournament in user.tournaments_organised.order_by("pk")
        ],
    }


def _entry(entry: Entrant) -> dict[str, Any]:
    placings = sorted(entry.placings.all(), key=lambda placing: placing.round)
    return {
        "name": entry.tournament.name,
        "code": entry.tournament.code,
        "joined": entry.joined_at,
        "program": entry.program,
        "status": entry.status,
        "place": entry.place,
        "won": entry.won,
        "rounds": [
            {"round": p.round, "game": p.heat_id, "place": p.place, "points": _points(p)}
            for p in placings
        ],
    }


def _points(placing: Placing) -> float | None:
    if placing.heat is None:  # A bye.
        return 1
    if placing.place is None:
        return None
    places = [other.place or 0 for other in placing.heat.placings.all()]
    return scoring.worth(placing.place, places)


def _organised(tournament: Tournament) -> dict[str, Any]:
    fields = (
        *("name", "code", "status", "private", "created_at", "starts_at", "started_at", "ended_at"),
        *("format", "table_size", "rounds", "final", "round_minutes", "break_seconds", "programs"),
        *("ruleset_name", "house_rules", "turn_seconds", "shake"),
    )
    return {field: getattr(tournament, field) for field in fields}
