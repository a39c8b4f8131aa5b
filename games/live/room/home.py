"""The home page's lists. Both start from the open lobbies, so stored games cost them nothing.

They are read every second beside live tables, so only as plain values, and a row is drawn once.
"""

from collections import defaultdict
from typing import Any

from django.db.models import Count, F, QuerySet

from games.live.regions import Sketch, sketch
from games.models import Game, Lobby, Member, Seat
from games.models.names import NAMING, claim_of, distinct_names
from games.models.terms import TITLING, title_of

SHOWN = 12


def home_regions() -> dict[str, Sketch]:
    return {
        "open_lobbies": sketch("home/open_lobbies.html", {"rows": _joinable()}),
        "running_games": sketch("home/running_games.html", {"rows": _watchable()}),
    }


def _joinable() -> tuple[Sketch, ...]:
    lobbies = Lobby.objects.listed().alias(seated=Count("members")).filter(seated__lt=F("size"))
    rows = lobbies.values_list("pk", "code", "size", "turn_seconds", *TITLING)[:SHOWN]
    names = _names(Member.objects.filter(lobby__in=[row[0] for row in rows]), "lobby_id")
    return tuple(
        sketch(
            "home/open_lobby.html",
            {
                "code": code,
                "title": title_of(*terms),
                "size": size,
                "turn_seconds": turn_seconds,
                "names": names.get(pk, ()),
            },
        )
        for pk, code, size, turn_seconds, *terms in rows
    )


def _watchable() -> tuple[Sketch, ...]:
    games = Game.objects.running().filter(lobby__closed_at=None, lobby__private=False)
    rows = games.order_by("-lobby_id").values_list("pk", "lobby__code", "pool", *TITLING)[:SHOWN]
    names = _names(Seat.objects.filter(game__in=[row[0] for row in rows]), "game_id")
    return tuple(
        sketch(
            "home/running_game.html",
            {"code": code, "title": title_of(*terms), "rated": bool(pool), "names": names[pk]},
        )
        for pk, code, pool, *terms in rows
    )


def _names(occupants: QuerySet[Member] | QuerySet[Seat], table: str) -> dict[Any, tuple[str, ...]]:
    claims = defaultdict(list)
    for key, *naming in occupants.values_list(table, *NAMING):
        claims[key].append(claim_of(*naming))
    return {key: distinct_names(tuple(own)) for key, own in claims.items()}
