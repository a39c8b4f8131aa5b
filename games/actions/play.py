"""What a player does in a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import turns
from games.actions.change import change_game
from games.engine import Call, IllegalMove, Leave, MalformedEntry, Move, Table, read_move, view
from games.engine.entries import Mover
from games.engine.readings import moment_of
from games.models.kinds import TRAITS
from games.rendering.narrator import races, translate
from games.selectors.versions import first_move_since

ILLEGAL = "illegal_move"

# The table that this process last saved for each game, so that the next bid need not read it.
# It can only be out of date, never wrong: a write from an old version changes nothing.
_last_saved: dict[str, Table] = {}
REMEMBERED_TABLES = 2000


def make_move(
    game_id: str,
    user_id: int,
    move: Mapping[str, Any],
    version: int | None,
    *,
    moment: str = "",
    by_token: bool = False,
) -> Table:
    """`version` is the one that the player saw. Only leaving needs none.

    A page also names the `moment`, and its move stands for as long as that lasts.
    """
    # Only a bid skips the read. A player's name can change without the game's version changing,
    # so each round's call reads the table afresh.
    known = _last_saved.pop(game_id, None)
    is_current = known and known.version == version and move.get("type") == "bid"

    def step(table: Table) -> Table:
        seen = table.version if is_at(table, version, moment) else version
        return after_move(table, user_id, move, seen, by_token)

    table = change_game(game_id, step, known if is_current else None)
    transaction.on_commit(partial(_remember, table))
    return table


def after_move(
    table: Table, user_id: int, move: Mapping[str, Any], version: int | None, by_token: bool = False
) -> Table:
    """The table after a person's move. It may name any seat that they control."""
    seats = own_seats(table, user_id)
    named = move.get("seat", table.seat_of(user_id))
    if named not in seats:
        raise Forbidden(_("You can move only for your own seat."), "not_your_seat")
    seat = int(named)
    if by_token and table.pool and not table.controllers[seat].program:
        raise Forbidden(_("A token cannot move in a rated game between people."), "people_only")
    if by_token and table.in_one_room:
        raise Forbidden(_("A token cannot move in a game on one phone, or aloud."), "people_only")
    if by_token and TRAITS[table.kind].people_only:
        raise Forbidden(_("A token cannot move in a game that is only for people."), "people_only")
    try:
        entry = _read(move, seat)
    except MalformedEntry as error:
        raise Refusal(translate(error.reason), "malformed") from error
    if not isinstance(entry, Leave):
        _check_version(table, seat, version)
    # The owner of a shared phone takes someone out of the game, who may simply have gone home.
    dropped = isinstance(entry, Leave) and table.controllers[seat].shares_phone
    return _take_turn(_back_in_seats(table, seats), seat, entry, "host" if dropped else "player")


def after_bot_move(table: Table, seat: int, move: Mapping[str, Any]) -> Table:
    """The table after a bot's move, which gets the same checks as a person's."""
    return _take_turn(table, seat, _read(move, seat), "bot")


def resign_if_playing(game_id: str, user_id: int) -> None:
    def step(table: Table) -> Table:
        if table.one_phone and table.seats_of(user_id) and not table.over:
            return turns.end(table)  # The phone goes with its owner, so nobody is left to win.
        for seat in table.seats_of(user_id):
            if table.state.dice[seat] and not table.over:
                table = turns.play(table, Leave(seat), "player")
        return table

    change_game(game_id, step)


def say_ready(game_id: str, user_id: int, moment: str = "") -> Table:
    """With a `moment`, it answers only that reveal, however late it arrives."""

    def step(table: Table) -> Table:
        seats = [seat for seat in own_seats(table, user_id) if seat not in table.ready]
        if table.phase != "reveal" or not seats or (moment and not is_at(table, None, moment)):
            return table
        table = _back_in_seats(table, seats)
        return turns.go_on_if_ready(replace(table, ready=(*table.ready, *seats)))

    return change_game(game_id, step)


def come_back(game_id: str, user_id: int) -> Table:
    """Sends a stand-in away, and gives a late player full clocks from their next turn."""

    def step(table: Table) -> Table:
        seats = own_seats(table, user_id)
        if table.slow:  # Their clocks are full anyway. Only a move forgives a timeout.
            seats = [seat for seat in seats if table.controllers[seat].bot]
        return _back_in_seats(table, seats)

    return change_game(game_id, step)


def skip_to_result(game_id: str, user_id: int) -> Table:
    def step(table: Table) -> Table:
        own_seats(table, user_id)
        if table.over or table.skipping:
            return table
        if any(table.controllers[seat].user_id for seat in table.state.seats_in):
            raise Conflict(
                _("You can skip to the result once only bots are left."), "people_playing"
            )
        table = replace(table, skipping=True, paused=False)
        return turns.next_round(table) if table.phase == "reveal" else turns.restart_clock(table)

    return change_game(game_id, step)


def _read(move: Mapping[str, Any], seat: int) -> Move | None:
    """None stands for the opener's shake, which asks for a roll and is no move to the engine."""
    return None if move.get("type") == "roll" else read_move(move, seat)


def _take_turn(table: Table, seat: int, move: Move | None, by: Mover) -> Table:
    _check_may_move(table, seat, move)
    try:
        return turns.play(table, move, by) if move else turns.roll(table, by)
    except IllegalMove as error:
        raise Refusal(translate(error.reason), ILLEGAL) from error


def _check_may_move(table: Table, seat: int, move: Move | None) -> None:
    if table.over:
        raise Refusal(_("The game is over."), ILLEGAL)
    if not table.state.dice[seat]:
        raise Refusal(_("You have no dice left, but you can keep watching."), ILLEGAL)
    if isinstance(move, Leave):
        return
    if table.paused:
        raise Conflict(_("The game is paused until the host resumes it."), "paused")
    if table.phase == "reveal":
        raise Refusal(_("The cups are up. Wait for the next round."), ILLEGAL)
    if move and table.state.rules.aloud:
        raise Refusal(_("Bid aloud at this table, and enter the call when it comes."), ILLEGAL)
    interrupts = isinstance(move, Call) and table.state.may_interrupt_with(move.kind)
    if seat != table.turn and not interrupts:
        name = table.controllers[table.turn].name
        raise Refusal(_("It is not your turn. Wait for %(name)s.") % {"name": name}, ILLEGAL)


def _check_version(table: Table, seat: int, version: int | None) -> None:
    if version is None:
        raise Refusal(_("A move needs the version of the game that you saw."), "malformed")
    if version != table.version:
        raise Conflict(_why_stale(table, seat, version), "stale_version")


def _why_stale(table: Table, seat: int, version: int) -> str:
    first = first_move_since(table.id, version)
    if first and first.seat == seat and first.by == "clock":
        return _("Your time ran out before that move arrived.")
    if first and first.seat == seat:
        return _("You have already moved.")
    if first and first.seat is not None and first.type != "roll":
        return races.lost_to(table.controllers[first.seat].name, first.type)
    return _("The table changed before that move arrived, so it was not made.")


def is_at(table: Table, version: int | None, moment: str) -> bool:
    """Whether the table is as its player saw it, in all that bears on their move."""
    return version == table.version or moment == moment_of(view(table, None))


def own_seats(table: Table, user_id: int) -> list[int]:
    if not (seats := table.seats_of(user_id)):
        raise Forbidden(_("You are watching this game, not playing in it."), "not_seated")
    return seats


def check_on_phone(table: Table, user_id: int | None, seat: int) -> None:
    if not (table.one_phone and seat in table.seats_of(user_id)):
        raise Forbidden(_("Those dice are not on this phone."), "not_your_seat")


def _back_in_seats(table: Table, seats: list[int]) -> Table:
    for seat in seats:
        controller = table.controllers[seat]
        if (controller.late or controller.bot) and not table.over:
            table = table.with_controller(seat, timeouts=0, away=False)
            table = turns.set_stand_in(table, seat, "")
    return table


def _remember(table: Table) -> None:
    if len(_last_saved) >= REMEMBERED_TABLES:
        _last_saved.clear()
    if not table.over:
        _last_saved[table.id] = table
