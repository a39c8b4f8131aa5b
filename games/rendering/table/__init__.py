"""The table as HTML regions: top-level elements with fixed ids, which htmx swaps one by one.

The modules here choose each region's partial and values. The HTML is in templates/table/regions/.
"""

from games.rendering.table.announcements import announcements, notice, receipt
from games.rendering.table.private import seat_regions
from games.rendering.table.public import public_regions
from games.rendering.table.shared_phone import shared_phone_regions

__all__ = [
    "announcements",
    "notice",
    "public_regions",
    "receipt",
    "seat_regions",
    "shared_phone_regions",
]
