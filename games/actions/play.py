"""What a player does in a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import turns
from games.actions.change import change_game
from games.engine import IllegalMove, Leave, MalformedEntry, Move, Table, read_move
from games.engine.entries import Mover

REMEMBERED_TABLES = 2000
_last_saved: dict[str, Table] = {}


def make_move(
    game_id: str,
    user_id: int,
    move: Mapping[str, Any],
    version: int | None,
    *,
    by_token: bool = False,
) -> Table:
    """`version` is the one that the player saw. Only leaving needs none."""

    def step(table: Table) -> Table:
        seat = _own_seat(table, user_id)
        if move.get("seat", seat) != seat:
            raise Forbidden("You can move only for your own seat.", "not_your_seat")
        if by_token and table.pool and not table.controllers[seat].program:
            raise Forbidden("A token cannot move in a rated game between people.", "people_only")
        try:
            entry = _read(move, seat)
        except MalformedEntry as error:
            raise Refusal(str(error), "malformed") from error
        if not isinstance(entry, Leave):
            _check_version(table, seat, version)
        return _take_turn(_back_in_seat(table, seat), seat, entry, "player")

    # Only a bid skips the read. Accounts change without the game's version, and a call, which
    # comes every round and may end the game, must see them.
    known = _last_saved.pop(game_id, None)
    current = known and known.version == version and move.get("type") == "bid"
    table = change_game(game_id, step, known if current else None)
    transaction.on_commit(partial(_remember, table))
    return table


def _remember(table: Table) -> None:
    if len(_last_saved) >= REMEMBERED_TABLES:
        _last_saved.clear()
    if not table.over:
        _last_saved[table.id] = table


def after_bot_move(table: Table, move: Mapping[str, Any]) -> Table:
    """The table after a bot's move, which gets the same checks as a person's."""
    return _take_turn(table, table.turn, _read(move, table.turn), "bot")


def resign_if_playing(game_id: str, user_id: int) -> None:
    def step(table: Table) -> Table:
        seat = table.seat_of(user_id)
        if seat is None or table.over or not table.state.dice[seat]:
            return table
        return turns.play(table, Leave(seat), "player")

    change_game(game_id, step)


def say_ready(game_id: str, user_id: int) -> Table:
    def step(table: Table) -> Table:
        seat = _own_seat(table, user_id)
        if table.phase != "reveal" or seat in table.ready:
            return table
        table = _back_in_seat(table, seat)
        return turns.go_on_if_ready(replace(table, ready=(*table.ready, seat)))

    return change_game(game_id, step)


def come_back(game_id: str, user_id: int) -> Table:
    """Sends a stand-in away, and gives a late player full clocks from their next turn."""
    return change_game(game_id, lambda table: _back_in_seat(table, _own_seat(table, user_id)))


def skip_to_result(game_id: str, user_id: int) -> Table:
    def step(table: Table) -> Table:
        _own_seat(table, user_id)
        if table.over or table.skipping:
            return table
        if any(table.controllers[seat].user_id for seat in table.state.seats_in):
            raise Conflict("You can skip to the result once only bots are left.", "people_playing")
        table = replace(table, skipping=True, paused=False)
        return turns.next_round(table) if table.phase == "reveal" else turns.restart_clock(table)

    return change_game(game_id, step)


def _read(move: Mapping[str, Any], seat: int) -> Move | None:
    """None is the opener's shake, which the rules know nothing of."""
    return None if move.get("type") == "roll" else read_move(move, seat)


def _take_turn(table: Table, seat: int, move: Move | None, by: Mover) -> Table:
    try:
        _check_may_move(table, seat, move)
        return turns.play(table, move, by) if move else turns.roll(table, by)
    except IllegalMove as error:
        raise Refusal(str(error), "illegal_move") from error


def _check_may_move(table: Table, seat: int, move: Move | None) -> None:
    if table.over:
        raise IllegalMove("The game is over.")
    if not table.state.dice[seat]:
        raise IllegalMove("You have no dice left, but you can keep watching.")
    if isinstance(move, Leave):
        return
    if table.paused:
        raise Conflict("The game is paused until the host resumes it.", "paused")
    if table.phase == "reveal":
        raise IllegalMove("The cups are up. Wait for the next round.")
    if seat != table.turn:
        raise IllegalMove(f"It is not your turn. Wait for {table.controllers[table.turn].name}.")


def _check_version(table: Table, seat: int, version: int | None) -> None:
    if version is None:
        raise Refusal("A move needs the version of the game that you saw.", "malformed")
    if version == table.version:
        return
    last = table.last_move
    if last and last["seat"] == seat and last["by"] == "clock":
        reason = "Your time ran out before that move arrived."
    elif last and last["seat"] == seat:
        reason = "You have already moved."
    else:
        reason = "The table changed before that move arrived, so it was not made."
    raise Conflict(reason, "stale_version")


def _own_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Forbidden("You are watching this game, not playing in it.", "not_seated")
    return seat


def _back_in_seat(table: Table, seat: int) -> Table:
    controller = table.controllers[seat]
    if table.over or not (controller.late or controller.bot):
        return table
    table = table.with_controller(seat, timeouts=0, away=False)
    return turns.set_stand_in(table, seat, "")
