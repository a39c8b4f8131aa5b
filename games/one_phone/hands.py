"""The one way to a hand on a shared phone. Views leave them out."""

from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from games.actions.access import access_table
from games.actions.play import check_on_phone
from games.engine.entries import Hand
from games.models import Lobby


def access_hand(lobby: Lobby, user_id: int | None, seat: int) -> Hand:
    table = access_table(lobby.game_id or "")
    check_on_phone(table, user_id, seat)
    state = table.state
    if table.phase != "bidding" or not (state.is_on_turn(seat) or seat in table.interrupters):
        message = _("%(name)s has no dice to look at just now.")
        raise Conflict(message % {"name": table.controllers[seat].name}, "not_now")
    return state.hands[seat]
