"""The waiting room, and what a lobby adds to its table."""

from typing import Any

from django.template.loader import render_to_string

from games.bots import LEVELS
from games.engine import MAX_PLAYERS, MIN_PLAYERS
from games.live.room.rules import card_of, changes_in, links_to
from games.models import Kind
from games.models.room import Room

REGIONS = (
    "room_heading",
    "room_title",
    "room_standing",
    "room_tally",
    "room_latecomer",
    "room_again",
    "room_evening",
    "room_menu",
    "room_next_seats",
    "room_rules",
)
SEATING = ("room_seats", "room_start")  # A quick match has no waiting room to draw them in.


def room_regions(room: Room, user_id: int | None) -> dict[str, str]:
    context = _context(room, user_id)
    names = REGIONS if room.lobby.kind == Kind.MATCHED else REGIONS + SEATING
    return {name: render_to_string(f"lobbies/regions/{name}.html", context) for name in names}


def _context(room: Room, user_id: int | None) -> dict[str, Any]:
    lobby, you = room.lobby, room.member(user_id)
    hosts = [name for name, member in room.members.items() if member is room.member(lobby.host_id)]
    terms = lobby.game if lobby.game and lobby.playing else lobby
    return links_to(terms) | {
        "lobby": lobby,
        "terms": terms,
        "card": card_of(terms),
        "changes": changes_in(lobby),
        "here": lobby.get_absolute_url(),
        "standing": _standing(room, user_id),
        "you": you,
        "members": room.members.items(),
        "removed": room.removed,
        "tally": room.tally,
        "several_games": any(score.games > 1 for score in room.tally),
        "rounds_bought": any(score.rounds_bought for score in room.tally),
        "free": lobby.size - len(room.members),
        "host": hosts[0] if hosts else "",
        "hosting": you is not None and user_id == lobby.host_id,
        "leading": room.led_by(user_id),
        "enough": len(room.members) >= MIN_PLAYERS,
        "smaller": lobby.size - 1 if lobby.size > max(MIN_PLAYERS, len(room.members)) else None,
        "larger": lobby.size + 1 if lobby.size < MAX_PLAYERS else None,
        "levels": LEVELS.items(),
    }


def _standing(room: Room, user_id: int | None) -> str:
    """Where someone stands with this lobby, which decides what they are offered."""
    lobby = room.lobby
    if lobby.closed_at:
        return "closed"
    if room.member(user_id):
        return "seated"
    if room.knows(user_id):
        return "removed"
    if lobby.kind == Kind.MATCHED:
        return "watching"
    return "welcome" if len(room.members) < lobby.size else "full"
