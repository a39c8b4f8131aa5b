"""What a table is told about staff's doings, and about why its game counts as it does."""

from collections.abc import Sequence

from games.models.game import Remark
from games.models.rating import RATED_MEETINGS
from games.rendering.regions import Region

REMARKS = "moderation/remarks.html"


def remark_regions(remarks: Sequence[Remark], *, muted: bool) -> dict[str, Region]:
    context = {"remarks": tuple(map(str, remarks)), "most": RATED_MEETINGS}
    return {
        "room_remarks": Region(f"{REMARKS}#remarks", context),
        "room_muted": Region(f"{REMARKS}#muted", {"muted": muted}),
    }
