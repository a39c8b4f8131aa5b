from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from games.actions.access import access_game
from games.models import Game


def access_ended_game(game_id: str, user: User) -> Game:
    """A game that this person played, and that can have a rematch."""
    game = access_game(game_id)
    if not game.seats.filter(user=user).exists():
        raise Forbidden(_("Only a game’s own players can have a rematch."), "not_seated")
    if game.running:
        raise Conflict(_("A rematch can be offered once the game is over."), "still_running")
    if not game.traits.rematched:
        raise Conflict(_("This table has a host, who starts its next game."), "has_host")
    return game
