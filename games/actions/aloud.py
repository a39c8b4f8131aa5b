"""A round that is bid aloud: everyone looks, one player enters the call, another confirms it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import turns
from games.actions.change import change_game
from games.actions.play import ILLEGAL, check_on_phone, is_at, own_seats
from games.actions.refereeing import leads_game
from games.engine import IllegalMove, Table
from games.engine.aloud import SpokenCall, earlier_ones_matter
from games.rendering.narrator import translate


def enter_call(
    game_id: str, user_id: int, call: SpokenCall, version: int, moment: str = ""
) -> Table:
    """Shows a call for the table to check, in place of any that is being checked."""
    leading = leads_game(game_id, user_id)

    def step(table: Table) -> Table:
        seat = own_seats(table, user_id)[0]
        _check_bidding_aloud(table)
        if not is_at(table, version, moment):
            if table.spoken_call and _same(table.spoken_call, _as_logged(call, table)):
                return table
            raise _stale(table)
        if table.spoken_call:
            _check_may_correct(table, table.spoken_call, user_id, leading=leading)
        elif not (table.one_phone or table.state.dice[seat]):
            raise Refusal(_("You have no dice left, but you can keep watching."), ILLEGAL)
        entered = _as_logged(call, table)._replace(entered_by=None if table.one_phone else seat)
        if table.spoken_call and _same(table.spoken_call, entered):
            return table
        _settled(table, entered)  # Refuses now whatever could not be confirmed.
        return replace(table, spoken_call=entered)

    return change_game(game_id, step)


def confirm_call(game_id: str, user_id: int, version: int, moment: str = "") -> Table:
    """Logs the call that was on the screen at `version`, and lifts the cups."""
    leading = leads_game(game_id, user_id)

    def step(table: Table) -> Table:
        if version != table.version and table.phase != "bidding":
            return table  # Someone else has just confirmed it.
        call = _call_on_screen(table, version, moment)
        confirmers = [table.controllers[seat] for seat in call.confirmers]
        is_asked = any(confirmer.user_id == user_id for confirmer in confirmers)
        if not (is_asked or (leading and all(confirmer.away for confirmer in confirmers))):
            message = _("The bidder or the caller confirms a call, and not whoever entered it.")
            raise Forbidden(message, "not_confirmer")
        return _settled(table, call)

    return change_game(game_id, step)


def withdraw_call(game_id: str, user_id: int, version: int, moment: str = "") -> Table:
    """For a call that was entered by mistake. The bidding goes on."""
    leading = leads_game(game_id, user_id)

    def step(table: Table) -> Table:
        call = _call_on_screen(table, version, moment)
        _check_may_correct(table, call, user_id, leading=leading)
        return replace(table, spoken_call=None)

    return change_game(game_id, step)


def finish_looking(game_id: str, user_id: int, seat: int) -> Table:
    """A shared phone goes round once, so that everyone can look before the bidding."""

    def step(table: Table) -> Table:
        check_on_phone(table, user_id, seat)
        _check_bidding_aloud(table)
        return table if seat in table.ready else replace(table, ready=(*table.ready, seat))

    return change_game(game_id, step)


def _settled(table: Table, call: SpokenCall) -> Table:
    try:
        for move in call.moves:
            table = turns.play(table, move, "player")
    except IllegalMove as error:
        raise Refusal(translate(error.reason), ILLEGAL) from error
    return table


def _as_logged(call: SpokenCall, table: Table) -> SpokenCall:
    """An earlier bid on ones is logged only where it changes the count."""
    matters = earlier_ones_matter(table.state.rules.wild_ones, call.face)
    return call._replace(ones_bid=call.ones_bid and matters)


def _same(one: SpokenCall, other: SpokenCall) -> bool:
    return one.moves == other.moves


def _call_on_screen(table: Table, version: int, moment: str) -> SpokenCall:
    _check_bidding_aloud(table)
    if not is_at(table, version, moment):
        raise _stale(table)
    if table.spoken_call is None:
        raise Refusal(_("Nobody has entered a call."), ILLEGAL)
    return table.spoken_call


def _stale(table: Table) -> Conflict:
    if table.spoken_call:
        return Conflict(
            _("The table has just changed. Check the call that it shows."), "stale_version"
        )
    return Conflict(_("The table has just changed. Check it, and try again."), "stale_version")


def _check_bidding_aloud(table: Table) -> None:
    if not table.state.rules.aloud:
        raise Refusal(_("This table taps its bids, so there is no call to enter."), ILLEGAL)
    if table.phase != "bidding":
        raise Conflict(_("That round has been settled."), "stale_version")


def _check_may_correct(table: Table, call: SpokenCall, user_id: int, *, leading: bool) -> None:
    involved = {call.bidder, call.caller, call.entered_by}
    if not leading and involved.isdisjoint(table.seats_of(user_id)):
        message = _("Only the bidder, the caller or whoever entered the call can change it.")
        raise Forbidden(message, "not_confirmer")
