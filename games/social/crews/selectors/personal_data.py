from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from games.social.crews.models import Catch


def catches_of(user: User) -> QuerySet[Catch]:
    return Catch.objects.filter(Q(caller=user) | Q(bidder=user))


def data_of(user: User) -> dict[str, Any]:
    """A crew's link is given only to its members."""
    scores = user.crew_scores.select_related("crew").order_by("crew", "month")
    catches = catches_of(user).select_related("crew", "caller", "bidder").order_by("crew", "month")
    return {
        "crews": [
            {
                "name": place.crew.name,
                "code": place.crew.code,
                "joined": place.joined_at,
                "owner": place.crew.owner_id == user.pk,
            }
            for place in user.crew_memberships.select_related("crew")
        ],
        "crews_named": list(user.crews_named.values_list("name", flat=True)),
        "crews_removed_from": list(user.crews_removed_from.values_list("name", flat=True)),
        "crews_declined_at": list(user.crew_holdouts.values_list("lobby__code", flat=True)),
        "crew_scores": [
            {
                "crew": score.crew.name,
                "month": f"{score.month:%Y-%m}",
                "games": score.games,
                "wins": score.wins,
                "rounds_bought": score.rounds_bought,
            }
            for score in scores
        ],
        "crew_catches": [
            {
                "crew": catch.crew.name,
                "month": f"{catch.month:%Y-%m}",
                "caller": catch.caller.name,
                "bidder": catch.bidder.name,
                "times": catch.times,
            }
            for catch in catches
        ],
    }
