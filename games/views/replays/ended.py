"""What every page about an ended game starts from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.actions.access import access_game
from games.engine import Controller
from games.models import Game
from games.rendering.narrator.phrases import YOU, Name
from games.selectors.records import record_of


@dataclass(frozen=True, slots=True)
class EndedGame:
    game: Game
    record: dict[str, Any]
    players: tuple[Controller, ...]
    reader: int | None  # The seat of whoever is asking. On one phone, none is the owner's own.

    @property
    def names(self) -> list[Name]:
        """For the narrator, who speaks to the reader and names the others."""
        return [YOU if seat == self.reader else who.name for seat, who in enumerate(self.players)]


def of_ended_game(page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands a view the game that its address names. A running game shows nothing of itself."""

    @require_safe
    @wraps(page)
    def guarded(request: HttpRequest, game_id: str, **kwargs: Any) -> HttpResponse:
        game = access_game(game_id)
        if game.running:
            return _still_running(request, game)
        return page(request, _ended(game, request.user.pk), **kwargs)

    return guarded


def _ended(game: Game, user_id: int | None) -> EndedGame:
    record, seats = record_of(game), game.seats.all()
    players = tuple(
        Controller(
            name,
            user_id=seat.user_id,
            bot="" if seat.user_id else seat.bot,
            guest=bool(seat.user and seat.user.is_guest and not seat.name),
            program=seat.program,
            rating_change=seat.rating_change,
        )
        for name, seat in zip(record["players"], seats, strict=True)
    )
    own = (seat.number for seat in seats if user_id and seat.user_id == user_id and not seat.name)
    return EndedGame(game, record, players, reader=next(own, None))


def _still_running(request: HttpRequest, game: Game) -> HttpResponse:
    seated = request.user.is_authenticated and game.seats.filter(user_id=request.user.pk).exists()
    lobby = game.lobby if seated or not game.private else None
    return render(request, "replays/running.html", {"lobby": lobby, "seated": seated}, status=409)
