"""A lobby and its game at one moment, drawn once for everyone who is looking."""

from dataclasses import dataclass, field
from functools import cached_property

from games.engine import View
from games.live import room as room_html
from games.live import table as table_html
from games.models import Kind
from games.models.room import Room, load_room
from games.models.snapshot import Snapshot
from games.models.storage import load_table

Regions = dict[str, str]


@dataclass
class Scene:
    room: Room
    game: Snapshot | None
    _room_regions: dict[int | None, Regions] = field(default_factory=dict)
    _own_regions: dict[int | None, Regions] = field(default_factory=dict)
    _announcements: dict[tuple[str, int] | None, str] = field(default_factory=dict)

    def with_game(self, game: Snapshot) -> "Scene":
        return Scene(self.room, game, self._room_regions)

    @cached_property
    def public_view(self) -> View | None:
        return self.game.view_for(None) if self.game else None

    def regions(self, user_id: int | None) -> Regions:
        """Every part of the page that can change, by element id."""
        if not (self.room.knows(user_id) or (self.game and user_id in self.game.user_ids)):
            user_id = None  # All who only watch share one drawing.
        if user_id not in self._room_regions:
            self._room_regions[user_id] = room_html.room_regions(self.room, user_id)
        if user_id not in self._own_regions:
            self._own_regions[user_id] = self._draw_own(user_id)
        return self._public_regions | self._own_regions[user_id] | self._room_regions[user_id]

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
