"""The home page's lists. They start from what is open or running, so stored games cost nothing.

They are read every second beside live tables, so only as plain values, and a row is drawn once.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django.db.models import Count, F, QuerySet
from django.template.loader import render_to_string

from games.models import Game, Lobby, Member, Seat
from games.models.terms import TITLING, title_of
from games.selectors.names import NAMING, claim_of, distinct_names

SHOWN = 12


def home_regions() -> dict[str, str]:
    return {
        "open_lobbies": render_to_string("home/open_lobbies.html", {"rows": _joinable()}),
        "running_games": render_to_string("home/running_games.html", {"rows": _watchable()}),
    }


def _joinable() -> list[str]:
    lobbies = Lobby.objects.listed().alias(seated=Count("members")).filter(seated__lt=F("size"))
    rows = lobbies.values_list("pk", "code", "size", "turn_seconds", *TITLING)[:SHOWN]
    names = _names(Member.objects.filter(lobby__in=[row[0] for row in rows]), "lobby_id")
    return [
        _row("open_lobby", code, title_of(*terms), names.get(pk, ()), size=size, seconds=seconds)
        for pk, code, size, seconds, *terms in rows
    ]


def _watchable() -> list[str]:
    games = Game.objects.running().filter(lobby__closed_at=None, lobby__private=False)
    rows = games.order_by("-lobby_id").values_list("pk", "lobby__code", "pool", *TITLING)[:SHOWN]
    names = _names(Seat.objects.filter(game__in=[row[0] for row in rows]), "game_id")
    return [
        _row("running_game", code, title_of(*terms), names.get(pk, ()), rated=bool(pool))
        for pk, code, pool, *terms in rows
    ]


@lru_cache(maxsize=4 * SHOWN)
def _row(template: str, code: str, title: str, names: tuple[str, ...], **props: Hashable) -> str:
    context = {"code": code, "title": title, "names": names, **props}
    return render_to_string(f"home/{template}.html", context)


def _names(occupants: QuerySet[Member] | QuerySet[Seat], table: str) -> dict[Any, tuple[str, ...]]:
    claims = defaultdict(list)
    for key, *naming in occupants.values_list(table, *NAMING):
        claims[key].append(claim_of(*naming))
    return {key: distinct_names(tuple(own)) for key, own in claims.items()}
