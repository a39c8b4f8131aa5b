"""The table as HTML regions: top-level elements with fixed ids, which htmx swaps one by one."""

from games.live.table.announcements import announcements, notice
from games.live.table.private import seat_regions
from games.live.table.public import public_regions

__all__ = ["announcements", "notice", "public_regions", "seat_regions"]
