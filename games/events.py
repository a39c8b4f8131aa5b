"""What is told of a change: events on the channel layer, and signals for other apps.

An event is sent only after its change has committed. It carries the whole table or room, never a
difference, so a late or repeated one does no harm, and `games.heartbeat` makes up for a lost one.
It holds every hidden die, and no text in any language: each consumer draws its own page from it.
"""

from functools import partial

from asgiref.sync import async_to_sync
from django.db import transaction
from django.dispatch import Signal
from pydantic import TypeAdapter

from games.engine import Table
from games.engine.packing import pack_table
from games.failures import errors_logged
from games.layers import Event, channel_layer
from games.models import Game
from games.selectors.rooms import Room, load_room
from games.selectors.tables import load_table

# Each is sent by `Game`, with the argument `table`.
game_ending = Signal()  # In the transaction that ends a game. A receiver's error undoes the move.
game_ended = Signal()  # After that commit. It is lost if the process dies first.
turn_began = Signal()  # After the commit that puts `table.turn` on turn. It can be lost too.

# With `user`, whose account is about to close or merge. A receiver returns the ids of further
# lobbies that it may then change, so that they are locked in one order with the user's own.
collect_lobbies_to_lock = Signal()

# With a `code` that no lobby has, and the `user_id` and `address` of whoever typed it. A receiver
# returns the path of its own page with that code, or None. It may raise a refusal.
collect_page_with_code = Signal()

# With `length`, once for each outage, in the transaction that adds it to the slow clocks.
outage_ended = Signal()

# Sent by each web process every second. A receiver returns the `Region` that all open pages show.
collect_banner = Signal()

# With `user_id`, as one of their pages connects, and after `send_own_change`. A receiver returns a
# `Region` that all of that person's pages show.
collect_own_region = Signal()

# With `user_ids`: who has a page open. Each web process sends it for its own, every five seconds.
people_online = Signal()

ROOM: TypeAdapter[Room | None] = TypeAdapter(Room | None)  # To and from the layer's plain values.


def lobby_group(lobby_id: int) -> str:
    return f"lobby.{lobby_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def send_change(before: Table, after: Table) -> None:
    _send_table(after)
    if after.over and not before.over:
        if after.lobby_id:
            send_lobby(after.lobby_id)  # Its tally counts the game.
        transaction.on_commit(partial(game_ended.send_robust, Game, table=after))
    elif _begins_turn(before, after):
        transaction.on_commit(partial(turn_began.send_robust, Game, table=after))


def send_lobby(lobby_id: int) -> None:
    def send() -> None:
        with errors_logged(f"lobby {lobby_id}"):
            _send(lobby_group(lobby_id), lobby_event(lobby_id))

    transaction.on_commit(send)


def send_access_change(user_id: int) -> None:
    """One of this person's sessions or tokens may no longer be good."""
    _send_on_commit(user_group(user_id), {"type": "access.changed"})


def send_own_change(user_id: int) -> None:
    """Something has happened that this person's pages should show, whichever they have open."""
    _send_on_commit(user_group(user_id), {"type": "own.changed"})


def send_stored_table(game_id: str) -> None:
    with errors_logged(f"game {game_id}"):
        if table := load_table(game_id):
            _send_table(table)


def lobby_event(lobby_id: int) -> Event:
    """Reads the room and its latest game once, for everyone who has the lobby open."""
    room = load_room(lobby_id)
    table = load_table(room.game_id) if room and room.game_id else None
    return {
        "type": "lobby.changed",
        "room": ROOM.dump_python(room, mode="json"),
        "table": table and pack_table(table),
    }


def _begins_turn(before: Table, after: Table) -> bool:
    moved_on = bool(after.unsaved) or after.phase != before.phase or before.version == 0
    return moved_on and after.phase in ("rolling", "bidding")


def _send_table(table: Table) -> None:
    if table.lobby_id:
        event = {"type": "table.changed", "table": pack_table(table)}
        _send_on_commit(lobby_group(table.lobby_id), event)


def _send_on_commit(group: str, event: Event) -> None:
    transaction.on_commit(partial(_send, group, event))


def _send(group: str, event: Event) -> None:
    async_to_sync(channel_layer().group_send)(group, event)
