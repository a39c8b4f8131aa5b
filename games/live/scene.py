"""A lobby and its game at one moment, drawn once for everyone who is looking."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from games.engine import View
from games.live import room as room_html
from games.live import table as table_html
from games.models import Kind
from games.models.room import Room, load_room
from games.models.snapshot import Snapshot
from games.models.storage import load_table

Regions = dict[str, str]

# A room is large and seldom changes, so it is kept only long enough for all its sockets to send it.
_draw_room = lru_cache(maxsize=32)(room_html.room_regions)


@dataclass
class Scene:
    room: Room
    game: Snapshot | None
    _own_regions: dict[int | None, Regions] = field(default_factory=dict)
    _announcements: dict[tuple[str, int] | None, str] = field(default_factory=dict)

    def with_game(self, game: Snapshot) -> "Scene":
        return Scene(self.room, game)

    @cached_property
    def public_view(self) -> View | None:
        return self.game.view_for(None) if self.game else None

    def regions(self, user_id: int | None) -> Regions:
        """Every part of the page that can change, by element id."""
        return self.table_regions(user_id) | self.room_regions(user_id)

    def table_regions(self, user_id: int | None) -> Regions:
        viewer = self._viewer(user_id)
        if viewer not in self._own_regions:
            self._own_regions[viewer] = self._draw_own(viewer)
        return self._public_regions | self._own_regions[viewer]

    def room_regions(self, user_id: int | None) -> Regions:
        return _draw_room(self.room, self._viewer(user_id))

    def announcements(self, last_heard: View | None) -> str:
        if self.public_view is None:
            return ""
        key = (last_heard["id"], last_heard["version"]) if last_heard else None
        if key not in self._announcements:
            self._announcements[key] = table_html.announcements(last_heard, self.public_view)
        return self._announcements[key]

    @cached_property
    def _public_regions(self) -> Regions:
        return table_html.public_regions(self.public_view)

    def _viewer(self, user_id: int | None) -> int | None:
        """All who only watch share one drawing."""
        known = (self.game and user_id in self.game.user_ids) or self.room.knows(user_id)
        return user_id if known else None

    def _draw_own(self, user_id: int | None) -> Regions:
        lobby, leads = self.room.lobby, self.room.led_by(user_id)
        view = self.game.view_for(user_id) if self.game else None
        regions = table_html.seat_regions(view, host=leads, can_pause=leads and lobby.private)
        if lobby.kind == Kind.PRACTICE:
            regions = regions | room_html.coach_regions(view)
        return regions


def load_scene(lobby_id: int) -> Scene | None:
    room = load_room(lobby_id)
    if room is None:
        return None
    table = load_table(room.lobby.game_id) if room.lobby.game_id else None
    return Scene(room, table.snapshot() if table else None)
