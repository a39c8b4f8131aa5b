"""What a host, or staff, may do to a running game."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import lobbies, turns
from games.actions.change import change_game
from games.engine import Table
from games.models import Lobby

STAND_IN = "bosun"


def set_paused(game_id: str, user_id: int, *, paused: bool) -> Table:
    if not _lobby_led_by(game_id, user_id).private:
        raise Forbidden(_("Only a private lobby's game can be paused."), "not_private")

    def step(table: Table) -> Table:
        _check_running(table)
        return (
            table if table.paused == paused else turns.restart_clock(replace(table, paused=paused))
        )

    return change_game(game_id, step)


def seat_stand_in(game_id: str, user_id: int, seat: int) -> Table:
    _lobby_led_by(game_id, user_id)

    def step(table: Table) -> Table:
        _check_running(table)
        if table.pool:
            raise Forbidden(_("No bot may stand in during a rated game."), "rated")
        if seat not in table.state.seats_in:
            raise Refusal(_("Nobody is playing in that seat."))
        controller = table.controllers[seat]
        if controller.bot:
            return table
        if not controller.late:
            raise Conflict(_("%(name)s is not away.") % {"name": controller.name}, "not_away")
        return turns.set_stand_in(table, seat, STAND_IN)

    return change_game(game_id, step)


def call_off(game_id: str) -> Table:
    """Ends a game with no result."""
    return change_game(game_id, lambda table: table if table.over else turns.end(table))


def close_lobby(lobby: Lobby) -> None:
    with suppress(Conflict), lobbies.changing(lobby) as locked:
        lobbies.close(locked)
    for game_id in lobby.games.running().values_list("pk", flat=True):
        call_off(game_id)


def _lobby_led_by(game_id: str, user_id: int) -> Lobby:
    lobby = Lobby.objects.filter(game_id=game_id).first()
    if lobby is None or not lobby.led_by(user_id, lobby.members.all()):
        raise Forbidden(_("Only the host can do that."), "not_host")
    return lobby


def _check_running(table: Table) -> None:
    if table.over:
        raise Conflict(_("The game is over."), "game_over")
