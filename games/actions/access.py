"""Who may see what. Knowing a lobby's code, or a game's id, is what grants viewing."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.refusals import Forbidden, NotFound
from games.engine import Table
from games.models import Game, Lobby, Member
from games.models.lobby import read_code
from games.selectors.tables import load_table

WRONG_CODES = limits.Limit(
    "wrong codes", 100, 600, gettext_lazy("Too many wrong codes were tried here.")
)


def access_lobby(typed_code: str, user_id: int | None, address: str) -> Lobby:
    lobby = Lobby.objects.select_related("game").filter(code=read_code(typed_code)).first()
    if lobby is None:
        limits.spend(WRONG_CODES, address)
        raise NotFound(_("No lobby has that code. Check it with whoever sent it."))
    if lobby.private and not (user_id and lobby.members.filter(user_id=user_id).exists()):
        # Someone who is trying codes must not be able to tell a right one from a wrong one.
        limits.check(WRONG_CODES, address)
    return lobby


def access_own_member(lobby: Lobby, user_id: int, member_id: int | None = None) -> Member:
    """On one phone a user has several, and gets the first unless they name another."""
    own = list(lobby.members.filter(user_id=user_id))
    if not own:
        raise Forbidden(_("You are only watching. Take a seat to join in."), "not_seated")
    member = next((member for member in own if member_id in (None, member.pk)), None)
    if member is None:
        raise Forbidden(_("That seat is not yours. Reload the page."), "not_your_seat")
    return member


def access_game(game_id: str) -> Game:
    game = Game.objects.filter(pk=game_id).first() if is_game_id(game_id) else None
    if game is None:
        raise NotFound(_("There is no such game."))
    return game


def access_table(game_id: str) -> Table:
    table = load_table(game_id) if is_game_id(game_id) else None
    if table is None:
        raise NotFound(_("There is no such game."))
    return table


def is_game_id(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9]{1,32}", text) is not None
