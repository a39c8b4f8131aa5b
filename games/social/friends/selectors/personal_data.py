"""This app's part of someone's download. It gives away no block, and no link's secret."""

from typing import Any

from django.db.models import F, Q

from accounts.models import User
from games.social.friends.models import Challenge, FriendRequest, Friendship, Sighting
from games.social.friends.selectors.people import preferences_of


def data_of(user: User) -> dict[str, Any]:
    friendships = Friendship.objects.of(user.pk).select_related("one", "other").order_by("since")
    requests = FriendRequest.objects.filter(Q(sender=user) | Q(receiver=user, delivered=True))
    preferences = preferences_of(user.pk)
    sighting = Sighting.objects.filter(user=user).first()
    return {
        "friends": [
            {"name": (pair.other if pair.one == user else pair.one).name, "since": pair.since}
            for pair in friendships
        ],
        "friend_requests": list(
            requests.order_by("sent").values(
                "sent", "declined", "expires", by=F("sender__username"), to=F("receiver__username")
            )
        ),
        "challenges": [
            {
                "id": one.pk,
                "challenger": one.challenger.name,
                "opponent": one.opponent.name,
                "ruleset": one.ruleset.slug,
                "turn_seconds": one.turn_seconds,
                "dice": one.dice,
                "program": one.program,
                "sent": one.sent,
                "expires": one.expires,
                "answer": one.answer,
                "game": one.game_id,
            }
            for one in Challenge.objects.shown_to(user.pk).with_names().order_by("sent")
        ],
        "friend_settings": {
            "challengers": preferences.challengers,
            "show_online": preferences.show_online,
            "last_online": sighting and sighting.at,
            "has_link": bool(preferences.link),
        },
    }
