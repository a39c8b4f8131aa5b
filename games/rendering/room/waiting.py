"""The waiting room, and what a lobby adds to its table."""

from collections.abc import Hashable
from functools import lru_cache

from games.bots import LEVELS
from games.engine import MAX_PLAYERS, MIN_PLAYERS
from games.models import Kind
from games.rendering.regions import Sketch, sketch
from games.rendering.room.rules import card_of, changes_in, links_to
from games.selectors.rooms import Room

BOTS = tuple((slug, level.name, level.blurb) for slug, level in LEVELS.items())


@lru_cache(maxsize=32)  # Long enough for all of a room's sockets to send it.
def room_regions(room: Room, user_id: int | None) -> dict[str, Sketch]:
    """Each is given only what it shows, so that a change redraws only the regions that show it."""
    code, kind, you = room.code, room.kind, room.member(user_id)
    seated, standing = you is not None, _standing(room, user_id)
    hosting, leading = seated and user_id == room.host_id, user_id in room.leaders
    host = (member := room.member(room.host_id)) and member.name
    played, enough = room.game_id is not None, len(room.members) >= MIN_PLAYERS
    latest = room.game_terms or room.terms
    current = latest if room.playing else room.terms
    could_grow = standing == "full" and room.size < MAX_PLAYERS
    seating = _seating(room, hosting=hosting) | {"you": you and you.pk, "host": host}
    props: dict[str, dict[str, Hashable]] = {
        "room_heading": {
            "code": code,
            "kind": kind,
            "private": room.private,
            "terms": room.terms,
            "changes": changes_in(room.terms),
            "hosting": hosting,
            "closed": room.closed,
            "played": played,
        },
        "room_title": {"title": latest.title},
        "room_standing": {
            "standing": standing,
            "could_grow": could_grow,
            "host_link": room.closed and links_to(current).host,
        },
        "room_tally": _tally(room, after_games=1),
        "room_latecomer": {"standing": standing, "could_grow": could_grow},
        "room_again": {
            "code": code,
            "kind": kind,
            "ruleset": room.terms.ruleset_slug,
            "new_rules": latest.rules != room.terms.rules and room.terms.title,
            "closed": room.closed,
            "seated": seated,
            "leading": leading,
            "host": host,
        },
        "room_evening": _tally(room, after_games=2),  # After one, it would repeat the places.
        "room_menu": {"code": code, "playing": room.playing} if seated else {},
        "room_next_seats": seating | {"kind": kind} if played else {},
        "room_rules": {"terms": current, "card": card_of(current), "link": links_to(current).read},
    }
    if kind != Kind.MATCHED:  # A quick match has no waiting room to draw these in.
        props["room_seats"] = seating | {"enough": enough}
        props["room_start"] = {
            "code": code,
            "seal": room.seal,
            "seated": seated,
            "hosting": hosting,
            "enough": hosting and enough,
            "may_start": leading and played,
            "host": host,
        }
    return {name: sketch(f"lobbies/regions/{name}.html", own) for name, own in props.items()}


def _seating(room: Room, *, hosting: bool) -> dict[str, Hashable]:
    size, seated = room.size, len(room.members)
    seating = {"code": room.code, "members": room.members, "size": size, "free": size - seated}
    if not hosting:
        return seating
    return seating | {
        "hosting": True,
        "removed": room.removed,
        "smaller": size - 1 if size > max(MIN_PLAYERS, seated) else None,
        "larger": size + 1 if size < MAX_PLAYERS else None,
        "bots": BOTS,
    }


def _tally(room: Room, after_games: int) -> dict[str, Hashable]:
    if not any(score.games >= after_games for score in room.tally):
        return {}
    return {"tally": room.tally, "rounds_bought": any(s.rounds_bought for s in room.tally)}


def _standing(room: Room, user_id: int | None) -> str:
    """Where someone stands with this lobby, which decides what they are offered."""
    if room.closed:
        return "closed"
    if room.member(user_id):
        return "seated"
    if room.knows(user_id):
        return "removed"
    if room.kind == Kind.MATCHED:
        return "watching"
    return "welcome" if len(room.members) < room.size else "full"
