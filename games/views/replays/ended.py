"""What every page about an ended game starts from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.actions.access import access_game
from games.actions.reviews import review_of
from games.engine import Controller, State
from games.engine.packing import unpack
from games.models import Game, Lobby, StoredReview
from games.rendering.narrator.phrases import YOU, Name
from games.review.replay import Frame
from games.selectors.names import names_of
from games.selectors.portraits import portraits_of


@dataclass(frozen=True)
class EndedGame:
    game: Game
    players: tuple[Controller, ...]
    reader: int | None  # The seat of whoever is asking. On one phone, none is the owner's own.
    user_id: int | None = None

    @property
    def names(self) -> list[Name]:
        """For the narrator, who speaks to the reader and names the others."""
        return [YOU if seat == self.reader else who.name for seat, who in enumerate(self.players)]

    @property
    def played(self) -> bool:
        """Whether whoever is asking had a seat, or owns the phone that it was played on."""
        return bool(self.user_id) and any(who.user_id == self.user_id for who in self.players)

    @property
    def end(self) -> State:
        return unpack(self.game.rules, self.game.state)

    @cached_property
    def table_to_return_to(self) -> Lobby | None:
        """The game's lobby, if whoever is asking still has a seat there."""
        if not (self.user_id and self.game.lobby_id):
            return None
        return Lobby.objects.filter(pk=self.game.lobby_id, members__user_id=self.user_id).first()

    @cached_property
    def review(self) -> StoredReview:
        return review_of(self.game)

    @property
    def last_frame(self) -> int:
        called_off = self.game.status == Game.Status.ABORTED
        return self.game.log_length if called_off else self.game.log_length - 1

    def frame(self, index: int) -> Frame:
        """The nearest that there is."""
        index = max(0, min(index, self.last_frame))
        if index == self.game.log_length:
            return Frame(index, self.end)
        return self.review.chapter_at(index).frame(index)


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
    prefetch_related_objects([game], "seats__user")
    seats = game.seats.all()
    players = tuple(
        Controller(
            name,
            user_id=seat.user_id,
            bot="" if seat.user_id else seat.bot,
            guest=bool(seat.user and seat.user.is_guest and not seat.name),
            program=seat.program,
            rating_change=seat.rating_change,
            portrait=portrait,
        )
        for seat, name, portrait in zip(seats, names_of(seats), portraits_of(seats), strict=True)
    )
    own = (seat.number for seat in seats if user_id and seat.user_id == user_id and not seat.name)
    return EndedGame(game, players, reader=next(own, None), user_id=user_id)


def _still_running(request: HttpRequest, game: Game) -> HttpResponse:
    seated = request.user.is_authenticated and game.seats.filter(user_id=request.user.pk).exists()
    lobby = game.lobby if seated or not game.private else None
    return render(request, "replays/running.html", {"lobby": lobby, "seated": seated}, status=409)
