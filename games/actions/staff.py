"""What staff do to a game or a lobby. It is marked as their doing, so that people are told."""

from contextlib import suppress

from django.db import transaction

from accounts.refusals import Conflict
from games.actions import lobbies
from games.actions.refereeing import call_off
from games.models import Game, Lobby


@transaction.atomic
def end_game(game_id: str) -> bool:
    """Whether it was still running."""
    # The update locks the game, so no last move can finish it before it is called off.
    if running := Game.objects.running().filter(pk=game_id).update(ended_by_staff=True):
        call_off(game_id)
    return bool(running)


def close_lobby(lobby: Lobby) -> bool:
    """Whether it was still open."""
    was_open = False
    with suppress(Conflict), lobbies.changing(lobby) as locked:
        lobbies.close(locked)
        locked.closed_by_staff = was_open = True
    for game_id in lobby.games.running().values_list("pk", flat=True):
        end_game(game_id)
    return was_open
