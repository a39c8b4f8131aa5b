"""The waiting room, and what a lobby adds to its table.

Each region is given only what it shows, so that a change redraws only the regions that show it.
"""

from games.engine import MAX_PLAYERS, MIN_PLAYERS
from games.rendering.bot_picker import offered_bots
from games.rendering.regions import Region
from games.rendering.room.remarks import remark_regions
from games.selectors.rooms import Room

ROOM = "lobbies/regions/room.html"
SEATS = "lobbies/regions/seats.html"
AT_TABLE = "lobbies/regions/at_table.html"


def room_regions(room: Room, user_id: int | None) -> dict[str, Region]:
    """By element id, as this user sees them. None is a visitor who is not logged in, or a TV."""
    standing, seating = _standing(room, user_id), _seating(room, user_id)
    closed = {"terms": room.current_terms, "by_staff": room.closed_by_staff} if room.closed else {}
    regions = {
        "room_heading": _heading(room, user_id),
        "room_standing": Region(f"{ROOM}#standing", standing | closed),
        "room_tally": _tally(room, "room_tally", after_games=1),
        "room_rules": _rules(room),
        "room_title": Region(f"{AT_TABLE}#title", {"title": room.latest_terms.title}),
        "room_latecomer": Region(f"{AT_TABLE}#latecomer", standing),
        "room_menu": _menu(room, user_id),
        "room_again": _play_again(room, user_id),
        # After only one game, a tally under the places would say the same as they do.
        "room_evening": _tally(room, "room_evening", after_games=2),
        "room_tally_sheet": _tally(room, "room_tally_sheet", after_games=2),
        "room_next_seats": Region(f"{SEATS}#next_seats", seating if room.game_id else {}),
    }
    if room.traits.waiting_room:
        regions["room_seats"] = Region(f"{SEATS}#seats", seating)
        regions["room_start"] = _start(room, user_id)
    you = room.member(user_id)
    if room.traits.rematched and you:
        # Whenever this is swapped, the page asks again who has agreed to a rematch.
        version = None if room.playing else room.version
        regions["room_version"] = Region(f"{AT_TABLE}#version", {"version": version})
    return regions | remark_regions(room.remarks, muted=bool(you and you.muted))


def _heading(room: Room, user_id: int | None) -> Region:
    context = {
        "code": room.code,
        "heading": room.traits.heading,
        "private": room.private,
        "terms": room.terms,
        "hosting": room.hosted_by(user_id),
        "closed": room.closed,
        "played": room.game_id is not None,
    }
    return Region(f"{ROOM}#heading", context)


def _standing(room: Room, user_id: int | None) -> dict[str, object]:
    """Whether someone has a seat, and if not then why, which decides what they are offered."""
    if room.closed:
        return {"standing": "closed"}
    if room.member(user_id):
        return {"standing": "seated"}
    if room.has_removed(user_id):
        return {"standing": "removed"}
    if not room.traits.waiting_room:
        return {"standing": "watching"}
    if len(room.members) < room.size:
        return {"standing": "welcome"}
    return {"standing": "full", "could_grow": room.size < MAX_PLAYERS}


def _seating(room: Room, user_id: int | None) -> dict[str, object]:
    you, taken = room.member(user_id), len(room.members)
    seating: dict[str, object] = {
        "code": room.code,
        "waiting_room": room.traits.waiting_room,
        "members": room.members,
        "size": room.size,
        "free": room.size - taken,
        "you": you.pk if you else None,
        "host": room.host_name,
    }
    if user_id not in room.leaders:
        return seating
    hosting = room.hosted_by(user_id)
    return seating | {
        "leading": True,
        "hosting": hosting,
        "enough": taken >= MIN_PLAYERS,
        "removed": room.removed if hosting else (),
        "smaller": room.size - 1 if room.size > max(MIN_PLAYERS, taken) else None,
        "larger": room.size + 1 if room.size < MAX_PLAYERS else None,
        "aloud": room.terms.rules.aloud,
        "bots": offered_bots([member.bot for member in room.members]),
    }


def _start(room: Room, user_id: int | None) -> Region:
    hosting, leading = room.hosted_by(user_id), user_id in room.leaders
    dealt_in = [m for m in room.members if hosting or not m.away or m.user_id == user_id]
    context = {
        "code": room.code,
        "seal": room.seal,
        "seated": room.member(user_id) is not None,
        "hosting": hosting,
        "aloud": room.terms.rules.aloud,
        "too_few": leading and len(dealt_in) < MIN_PLAYERS,
        "leading": leading,
        "host_away": any(m.away for m in room.members if m.user_id == room.host_id),
        "host": room.host_name,
    }
    return Region(f"{ROOM}#start", context)


def _tally(room: Room, element_id: str, after_games: int) -> Region:
    shown = room.tally if any(row.games >= after_games for row in room.tally) else ()
    context = {
        "id": element_id,
        "tally": shown,
        "rounds_bought": any(row.rounds_bought for row in shown),
    }
    return Region(f"{ROOM}#tally", context)


def _rules(room: Room) -> Region:
    return Region(f"{ROOM}#rules", {"terms": room.current_terms})


def _menu(room: Room, user_id: int | None) -> Region:
    context = {"seated": True, "code": room.code, "playing": room.playing}
    if room.traits.one_phone:
        context["one_phone"] = True
    # In a tournament, someone resigns a game or leaves the tournament. There is no table to leave.
    may_leave = room.member(user_id) and not room.traits.in_tournament
    return Region(f"{AT_TABLE}#menu", context if may_leave else {})


def _play_again(room: Room, user_id: int | None) -> Region:
    you = room.member(user_id)
    if room.traits.in_tournament:
        return Region(f"{AT_TABLE}#only_game")
    if room.traits.on_ladder:
        return Region(f"{AT_TABLE}#ladder", {"game": None if room.playing else room.game_id})
    if room.traits.rematched:
        return _rematch(room, seated=you is not None)
    context = {
        "code": room.code,
        "new_rules": room.terms.title if room.terms.rules != room.latest_terms.rules else None,
        "closed": room.closed,
        "leading": user_id in room.leaders,
        "may_ask": bool(you and not you.muted and user_id not in room.leaders),
        "one_phone": room.traits.one_phone,
        "enough": len(room.members) >= MIN_PLAYERS or not room.traits.one_phone,
        "host": room.host_name,
    }
    return Region(f"{AT_TABLE}#play_again", context)


def _rematch(room: Room, *, seated: bool) -> Region:
    context = {
        "game": room.game_id if seated else None,
        "ruleset": room.terms.ruleset_slug if room.traits.from_queue else None,
    }
    return Region(f"{AT_TABLE}#rematch", context)
