"""The home page's lists. Both start from the open lobbies, so stored games cost them nothing."""

from django.db.models import Count, F, Prefetch, QuerySet
from django.template.loader import render_to_string

from games.models import Game, Lobby, Member, Seat
from games.models.names import names_of

SHOWN = 12


def home_regions() -> dict[str, str]:
    waiting = [{"lobby": lobby, "names": names_of(lobby.members.all())} for lobby in _joinable()]
    running = [
        {"lobby": lobby, "names": names_of(lobby.game.seats.all())}
        for lobby in _watchable()
        if lobby.game
    ]
    return {
        "open_lobbies": render_to_string("home/open_lobbies.html", {"tables": waiting}),
        "running_games": render_to_string("home/running_games.html", {"tables": running}),
    }


def _joinable() -> QuerySet[Lobby]:
    members = Prefetch("members", Member.objects.select_related("user"))
    lobbies = Lobby.objects.listed().alias(seated=Count("members")).filter(seated__lt=F("size"))
    return lobbies.prefetch_related(members)[:SHOWN]


def _watchable() -> QuerySet[Lobby]:
    seats = Prefetch("game__seats", Seat.objects.select_related("user"))
    lobbies = Lobby.objects.filter(closed_at=None, private=False, game__status=Game.Status.RUNNING)
    return lobbies.select_related("game").prefetch_related(seats).order_by("-pk")[:SHOWN]
