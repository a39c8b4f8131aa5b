from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.sessions import GUEST_SESSION_SECONDS
from games.training.ladder.models import Climber, Duel

DUEL_FIELDS = ("game_id", "level", "won", "rating", "rating_change", "ended_at")


def data_of(user: User) -> dict[str, Any]:
    climber = Climber.objects.filter(user=user).first()
    rating = climber and {key: getattr(climber, key) for key in ("points", "games", "mu", "sigma")}
    duels = Duel.objects.filter(climber=user.pk).order_by("number")
    return {"ladder": {"rating": rating, "duels": list(duels.values(*DUEL_FIELDS))}}


def guests_with_progress() -> QuerySet[Climber, Any]:
    """Those who have beaten an opponent, for as long as their cookie could bring them back."""
    since = timezone.localdate() - timedelta(seconds=GUEST_SESSION_SECONDS)
    guests = Climber.objects.filter(user__is_guest=True, user__is_active=True)
    return guests.filter(user__last_seen__gte=since, duels__won=True).values("user")
