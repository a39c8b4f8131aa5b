from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from accounts.sessions import guests_who_can_return
from games.training.ladder.models import Climber, Duel

DUEL_FIELDS = ("game_id", "level", "won", "rating", "rating_change", "ended_at")


def data_of(user: User) -> dict[str, Any]:
    climber = Climber.objects.filter(user=user).first()
    rating = climber and {key: getattr(climber, key) for key in ("points", "games", "mu", "sigma")}
    duels = Duel.objects.filter(climber=user.pk).order_by("number")
    return {"ladder": {"rating": rating, "duels": list(duels.values(*DUEL_FIELDS))}}


def guests_with_progress() -> QuerySet[User, Any]:
    """Those who have beaten an opponent."""
    winners = Duel.objects.filter(won=True).values("climber")
    return guests_who_can_return().filter(pk__in=winners).values("pk")
