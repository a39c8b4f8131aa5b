"""The live parts of the home page, and of a lobby's page around its table."""

from games.engine import View
from games.models.room import Room


def home_regions() -> dict[str, str]:
    return {}


def room_regions(room: Room, user_id: int | None) -> dict[str, str]:
    return {}


def coach_regions(view: View | None) -> dict[str, str]:
    return {}


def chat_html(room: Room, user_id: int | None, blocked: frozenset[int], after: int | None) -> str:
    return ""
