"""How far lobbies and games have got, for checking that nobody has missed an event."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Game, Lobby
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
