"""How far lobbies and games have got, for checking that nobody has missed an event."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Game, Lobby
from games.selectors.sql import id_list


class Progress(NamedTuple):
    """Of two values for the same lobby, the later is the greater."""

    room: tuple[int, bool]  # The lobby's version, and whether it is between games.
    game_version: int


def progress_of_lobbies(lobby_ids: Iterable[int]) -> dict[int, Progress]:
    rows = Lobby.objects.filter(pk__in=id_list(lobby_ids)).values_list(
        "pk", "version", "game__status", "game__version"
    )
    return {
        pk: Progress((version, status != Game.Status.RUNNING), game_version or 0)
        for pk, version, status, game_version in rows
    }


def versions_of_games(game_ids: Iterable[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))
