from typing import Any

from django.db.models import F

from accounts.models import User
from games.social.slow_games.models import Bookmark


def data_of(user: User) -> dict[str, Any]:
    bookmarks = Bookmark.objects.filter(seat__user=user).order_by("pk")
    fields = bookmarks.values("looked_at", game=F("seat__game"), moves_read=F("read"))
    return {"slow_games": list(fields)}
