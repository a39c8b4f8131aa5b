"""What to send to an open page, to bring it up to date.

Only regions that have changed are sent, so the others keep their focus and any half-made input.
"""

import time
from collections.abc import Container
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.engine import Table, View, view
from games.engine.views import interruptions
from games.models.kinds import TRAITS
from games.rendering.regions import Region
from games.rendering.room import chat_html, coach_regions, home_regions, room_regions
from games.rendering.table import announcements, public_regions, seat_regions, shared_phone_regions
from games.rendering.talk import talk_regions
from games.selectors.clocks import on_last_chance
from games.selectors.home import HOME
from games.selectors.rooms import Room
from games.selectors.versions import RoomVersion


class LobbyPage:
    """One person's page of a lobby. A room or table older than the one it shows is ignored."""

    def __init__(self, viewer: int | None, blocked: Container[int] = ()) -> None:
        self.viewer, self.blocked = viewer, blocked
        self.table: Table | None = None
        self.member_ids: tuple[int, ...] = ()  # More than one on a shared phone.
        self.room_version = RoomVersion(-1, between_games=False)  # Older than any room.
        # A socket holds this for as long as it is open, so it keeps little of the room.
        self._code = ""
        self._hosts = self._leads = self._can_pause = self._coached = False
        self._last_line: int | None = None
        self._early_table: Table | None = None  # Of a new game whose room has yet to arrive.
        self._sent: dict[str, int] = {}  # For each region that is this viewer's own, a hash.

    def regions(self, room: Room, table: Table | None) -> dict[str, Region]:
        """All of them, by element id, for serving the page whole."""
        self._note(room)
        public = _public_regions(table, _view(table))
        return public | self._seat_regions(table) | room_regions(room, self.viewer)

    def show_table(self, table: Table) -> str:
        if self.table is None or table.id != self.table.id:
            self._early_table = table
            return ""
        return self._show(table, {}) if table.version > self.table.version else ""

    def show_room(self, room: Room, table: Table | None) -> str:
        if _version_of(room) < self.room_version:
            return self.show_table(table) if table else ""
        self._note(room)
        for known in (self.table, self._early_table):
            if known and table and known.id == table.id and known.version > table.version:
                table = known
        chat = chat_html(room, self.viewer, self.blocked, after=self._last_line)
        self._last_line = max([self._last_line or 0, *(line.pk for line in room.chat)])
        return self._show(table, room_regions(room, self.viewer)) + chat

    def _note(self, room: Room) -> None:
        self.member_ids = tuple(
            m.pk for m in room.members if m.user_id and m.user_id == self.viewer
        )
        self.room_version = _version_of(room)
        self._code, self._leads = room.code, self.viewer in room.leaders
        terms = room.current_terms
        self._can_pause = self._leads and room.private and not (terms.rules.aloud or terms.slow)
        self._hosts = room.hosted_by(self.viewer)
        self._coached = room.traits.coached

    def _show(self, table: Table | None, own: dict[str, Region]) -> str:
        is_first = not self._sent
        self.table, public, announced = _public_changes(self.table, table, is_first, get_language())
        changed = []
        for name, region in (self._seat_regions(table) | own).items():
            if (fingerprint := hash(repr(region))) != self._sent.get(name):
                self._sent[name] = fingerprint
                changed.append(str(region))
        return "".join([public, *changed, announced])

    def _seat_regions(self, table: Table | None) -> dict[str, Region]:
        seen = _view(table, self.viewer)
        if table and table.one_phone and seen and seen["you"]:
            calls = {seat: interruptions(table, seat) for seat in table.interrupters}
            return shared_phone_regions(seen, self._code, calls)
        regions = seat_regions(
            seen,
            code=self._code,
            host=self._leads,
            can_pause=self._can_pause,
            waits_for_host=bool(table and table.waits_for_host and not self._hosts),
            slow_seconds=table.turn_seconds if table and table.slow else 0,
            last_chance=bool(table and on_last_chance(table, table.seat_of(self.viewer))),
        )
        return regions | coach_regions(seen) if self._coached else regions


def pong() -> str:
    """The answer to a ping. It gives the server's time, since a phone's own may be wrong."""
    return render_to_string("lobbies/pong.html", {"now": f"{time.time() * 1000:.0f}"})


# These two render once for all the sockets that make the same step in the same language.


@lru_cache(maxsize=64)
def _public_changes(
    before: Table | None, after: Table | None, is_first: bool, language: str
) -> tuple[Table | None, str, str]:
    """The regions that look the same from every seat, and what a screen reader is told.

    It gives `after` back too, so that a table's sockets share one copy of it.
    """
    was, now = _view(before), _view(after)
    shown = {} if is_first else _public_regions(before, was)
    changes = _changes(shown, _public_regions(after, now))
    return after, changes, announcements(was, now) if now else ""


@lru_cache(maxsize=16)
def home_changes(before: str, after: str, language: str) -> str:
    """Each is a `Home` as JSON, so that a crowd of visitors need not each parse and compare it."""
    shown = home_regions(HOME.validate_json(before)) if before else {}
    return _changes(shown, home_regions(HOME.validate_json(after)))


def _public_regions(table: Table | None, seen: View | None) -> dict[str, Region]:
    traits = TRAITS.get(table.kind) if table else None
    regions = public_regions(seen, in_tournament=bool(traits and traits.in_tournament))
    return regions | talk_regions(table, seen)


def _version_of(room: Room) -> RoomVersion:
    return RoomVersion(room.version, between_games=not room.playing)


def _view(table: Table | None, viewer: int | None = None) -> View | None:
    return view(table, table.seat_of(viewer)) if table else None


def _changes(before: dict[str, Region], after: dict[str, Region]) -> str:
    return "".join([str(region) for name, region in after.items() if region != before.get(name)])
