"""What a host, a tournament or staff may do to a running game."""

from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import terms, turns
from games.actions.access import is_game_id
from games.actions.change import change_game
from games.engine import Leave, Table, default_move
from games.models import Lobby

STAND_IN = "bosun"


def set_paused(game_id: str, user_id: int, *, paused: bool) -> Table:
    _check_leads(game_id, user_id)
    lobby = Lobby.objects.filter(game_id=game_id, private=True).first()
    if lobby is None:
        raise Forbidden(_("Only a private lobby's game can be paused."), "not_private")
    is_host = lobby.host_id == user_id

    def step(table: Table) -> Table:
        _check_running(table)
        if table.in_one_room:
            raise terms.no_clock()
        if table.slow:
            raise Refusal(_("A slow game cannot be paused."), "slow")
        if table.paused == paused:
            return table
        if paused:
            return turns.pause(table, by_host=is_host)
        if table.waits_for_host and not is_host:
            message = _("You can resume the game once the host has been gone for five minutes.")
            raise Forbidden(message, "not_host")
        return turns.resume(table)

    return change_game(game_id, step)


def seat_stand_in(game_id: str, user_id: int, seat: int) -> Table:
    _check_leads(game_id, user_id)

    def step(table: Table) -> Table:
        _check_running(table)
        if table.pool:
            raise Forbidden(_("No bot may stand in during a rated game."), "rated")
        if table.state.rules.aloud:
            raise terms.no_bots()
        if seat in table.state.seats_in and table.controllers[seat].bot:
            return table
        _check_away(table, seat)
        return turns.set_stand_in(table, seat, STAND_IN)

    return change_game(game_id, step)


def roll_for_opener(game_id: str, user_id: int) -> Table:
    """Aloud there is no clock to roll for someone whose phone has died."""
    _check_leads(game_id, user_id)

    def step(table: Table) -> Table:
        _check_no_clock_stands_by(table)
        if table.phase != "rolling":
            return table
        _check_away(table, table.turn)
        return turns.roll(table, by=None)

    return change_game(game_id, step)


def drop_absent(game_id: str, user_id: int, seat: int) -> Table:
    """Aloud there is no clock to forfeit the game of someone who has gone home."""
    _check_leads(game_id, user_id)

    def step(table: Table) -> Table:
        if seat in table.state.left:  # A second tap.
            return table
        _check_no_clock_stands_by(table)
        _check_away(table, seat)
        return turns.play(table, Leave(seat), "host")

    return change_game(game_id, step)


def call_time(game_id: str) -> Table:
    """The round in play is finished, and the game is then placed as it stands."""

    def step(table: Table) -> Table:
        return table if table.over or table.time_up else turns.call_time(table)

    return change_game(game_id, step)


def cut_short(game_id: str) -> Table:
    """For a last round that drags on. The clock moves for whoever is on turn, until it is over."""

    def step(table: Table) -> Table:
        while table.time_up and table.phase == "bidding":
            table = turns.play(table, default_move(table.state), "clock")
        return table

    return change_game(game_id, step)


def call_off(game_id: str) -> Table:
    """Ends a game with no result."""
    return change_game(game_id, lambda table: table if table.over else turns.end(table))


def leads_game(game_id: str, user_id: int) -> bool:
    lobby = Lobby.objects.filter(game_id=game_id).first() if is_game_id(game_id) else None
    return lobby is not None and lobby.led_by(user_id, lobby.members.all())


def _check_leads(game_id: str, user_id: int) -> None:
    if not leads_game(game_id, user_id):
        raise Forbidden(_("Only the host can do that."), "not_host")


def _check_away(table: Table, seat: int) -> None:
    if seat not in table.state.seats_in:
        raise Refusal(_("Nobody is playing in that seat."))
    if not (controller := table.controllers[seat]).late:
        raise Conflict(_("%(name)s is not away.") % {"name": controller.name}, "not_away")


def _check_no_clock_stands_by(table: Table) -> None:
    _check_running(table)
    if not table.state.rules.aloud:
        raise Refusal(_("At this table, the clock moves for someone who is away."))


def _check_running(table: Table) -> None:
    if table.over:
        raise Conflict(_("The game is over."), "game_over")
