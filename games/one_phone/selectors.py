from accounts.models import User
from games.models import Seat


def last_names(owner: User) -> list[str]:
    """Of the people who last played on this user's phone, in their order."""
    named = Seat.objects.filter(user=owner).exclude(name="")
    latest = named.order_by("-game__started_at").values("game")[:1]
    return list(named.filter(game=latest).values_list("name", flat=True))
