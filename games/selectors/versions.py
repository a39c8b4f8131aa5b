"""How far lobbies and games have got, for checking that nobody has missed an event."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Game, Lobby, Move
from games.selectors.sql import id_list


class RoomVersion(NamedTuple):
    """Orders a lobby's rooms. A game's end changes the room, but not the lobby's row."""

    lobby_version: int
    between_games: bool


def versions_of_lobbies(lobby_ids: Iterable[int]) -> dict[int, tuple[RoomVersion, int]]:
    """Each lobby's room's version, and its latest game's."""
    rows = Lobby.objects.filter(pk__in=id_list(lobby_ids)).values_list(
        "pk", "version", "game__status", "game__version"
    )
    return {
        pk: (RoomVersion(version, status != Game.Status.RUNNING), game_version or 0)
        for pk, version, status, game_version in rows
    }


def versions_of_games(game_ids: Iterable[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))


def first_move_since(game_id: str, version: int) -> Move | None:
    """The first that someone who last saw that version has missed. A roll is one only if shaken."""
    return Move.objects.filter(game=game_id, version__gt=version, seat__isnull=False).first()
