"""A lobby and its game at one moment, drawn once for everyone who is looking."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from games.engine import Table, View
from games.engine import view as view_of
from games.models import Kind
from games.rendering import room as room_html
from games.rendering import table as table_html
from games.rendering.regions import Regions, changed
from games.selectors.rooms import Room, load_room
from games.selectors.tables import load_table


@dataclass(eq=False)
class Scene:
    room: Room
    game: Table | None
    _own: dict[int | None, Regions] = field(default_factory=dict)

    def with_game(self, game: Table) -> "Scene":
        return Scene(self.room, game)

    def regions(self, user_id: int | None) -> dict[str, str]:
        """Every part of the page that can change, by element id."""
        parts = (self.public_regions, self._own_regions(user_id), self._room_regions(user_id))
        return {key: str(region) for regions in parts for key, region in regions.items()}

    def changes_since(self, seen: "Scene | None", user_id: int | None) -> str:
        """What to send to a page that shows `seen`."""
        public, announcements = _public_changes(seen, self)
        own = changed(seen._own_regions(user_id) if seen else {}, self._own_regions(user_id))
        if not (seen and seen.room is self.room):
            own += changed(seen._room_regions(user_id) if seen else {}, self._room_regions(user_id))
        return public + own + announcements

    @cached_property
    def public_view(self) -> View | None:
        return view_of(self.game, None) if self.game else None

    @cached_property
    def public_regions(self) -> Regions:
        return table_html.public_regions(self.public_view)

    def _own_regions(self, user_id: int | None) -> Regions:
        viewer = self._viewer(user_id)
        if viewer not in self._own:
            self._own[viewer] = self._draw_own(viewer)
        return self._own[viewer]

    def _room_regions(self, user_id: int | None) -> Regions:
        return room_html.room_regions(self.room, self._viewer(user_id))

    def _viewer(self, user_id: int | None) -> int | None:
        """All who only watch share one drawing."""
        if user_id in self._own or (self.game and self.game.seats_of(user_id)):
            return user_id
        return user_id if self.room.knows(user_id) else None

    def _draw_own(self, user_id: int | None) -> Regions:
        leads = user_id in self.room.leaders
        game, public = self.game, self.public_view
        view = view_of(game, game.seat_of(user_id)) if game and public else None
        regions = table_html.seat_regions(view, host=leads, can_pause=leads and self.room.private)
        if self.room.kind == Kind.PRACTICE:
            regions = regions | room_html.coach_regions(view)
        return regions


def load_scene(lobby_id: int) -> Scene | None:
    room = load_room(lobby_id)
    if room is None:
        return None
    table = load_table(room.game_id) if room.game_id else None
    return Scene(room, table)


@lru_cache(maxsize=16)  # Long enough for all of a table's sockets to send it.
def _public_changes(seen: Scene | None, scene: Scene) -> tuple[str, str]:
    view = scene.public_view
    return (
        changed(seen.public_regions if seen else {}, scene.public_regions),
        table_html.announcements(seen.public_view if seen else None, view) if view else "",
    )
