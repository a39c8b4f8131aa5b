"""What to send to an open page, to bring it up to date.

Only regions that have changed are sent, so the others keep their focus and any half-made input.
"""

import time
from collections.abc import Container
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.engine import Table, View, view
from games.models.kinds import TRAITS
from games.rendering.regions import Region
from games.rendering.room import chat_html, coach_regions, home_regions, room_regions
from games.rendering.table import announcements, public_regions, seat_regions
from games.selectors.home import Home
from games.selectors.rooms import Room
from games.selectors.versions import Progress


class LobbyPage:
    """One person's page of a lobby. A room or table older than the one it shows is ignored."""

    def __init__(self, viewer: int | None, blocked: Container[int] = ()) -> None:
        self.viewer, self.blocked = viewer, blocked
        self.table: Table | None = None
        self.member_id: int | None = None
        # A socket holds this for as long as it is open, so it keeps little of the room.
        self._room_progress = (-1, False)
        self._leads = self._private = self._coached = False
        self._last_line: int | None = None
        self._sent: dict[str, int] = {}  # For each region that is this viewer's own, a hash.

    @property
    def progress(self) -> Progress:
        return Progress(self._room_progress, self.table.version if self.table else 0)

    def regions(self, room: Room, table: Table | None) -> dict[str, Region]:
        """All of them, by element id, for serving the page whole."""
        self._note(room)
        public = public_regions(_view(table))
        return public | self._seat_regions(table) | room_regions(room, self.viewer)

    def show_table(self, table: Table) -> str:
        """A new game's table is left to `show_room`, whose event follows it."""
        shown = self.table
        if shown is None or table.id != shown.id or table.version <= shown.version:
            return ""
        return self._show(table, {})

    def show_room(self, room: Room, table: Table | None) -> str:
        if (room.version, not room.playing) < self._room_progress:
            return self.show_table(table) if table else ""
        self._note(room)
        shown = self.table
        if shown and table and table.id == shown.id and table.version < shown.version:
            table = shown
        chat = chat_html(room, self.viewer, self.blocked, after=self._last_line)
        self._last_line = room.chat[-1].pk if room.chat else 0
        return self._show(table, room_regions(room, self.viewer)) + chat

    def _note(self, room: Room) -> None:
        member = room.member(self.viewer)
        self.member_id = member.pk if member else None
        self._room_progress = (room.version, not room.playing)
        self._leads, self._private = self.viewer in room.leaders, room.private
        self._coached = TRAITS[room.kind].coached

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
        regions = seat_regions(seen, host=self._leads, can_pause=self._leads and self._private)
        return regions | coach_regions(seen) if self._coached else regions


def home_changes(before: Home | None, after: Home) -> str:
    return _home_changes(before, after, get_language())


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
    changes = _changes({} if is_first else public_regions(was), public_regions(now))
    return after, changes, announcements(was, now) if now else ""


@lru_cache(maxsize=16)
def _home_changes(before: Home | None, after: Home, language: str) -> str:
    return _changes(home_regions(before) if before else {}, home_regions(after))


def _view(table: Table | None, viewer: int | None = None) -> View | None:
    return view(table, table.seat_of(viewer)) if table else None


def _changes(before: dict[str, Region], after: dict[str, Region]) -> str:
    return "".join([str(region) for name, region in after.items() if region != before.get(name)])
