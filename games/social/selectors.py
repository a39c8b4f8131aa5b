from typing import Any

from accounts.models import User
from games.models import Lobby
from games.social.models import Knock

SHOWN = 3


def present_at(table: Lobby) -> set[int]:
    """A seat is kept for a while for someone who has gone, and they can be called back to it."""
    return {pk for pk in table.members.filter(away=False).values_list("user_id", flat=True) if pk}


def knocks_for(user_id: int) -> list[Knock]:
    """The newest few. Dismissing one brings up the next."""
    showing = Knock.objects.showing().filter(user=user_id)
    return list(showing.select_related("sender").order_by("-sent")[:SHOWN])


def data_of(user: User) -> dict[str, Any]:
    """Their own knocks are left out: they would give away a block, and each app lists the cause."""
    knocks = user.knocks.select_related("sender").order_by("sent")
    return {
        "knocks": [
            {"kind": one.kind, "from": one.sender.name, "at": one.sent, "details": one.context}
            for one in knocks
        ],
    }
