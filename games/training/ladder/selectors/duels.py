"""Single ladder games: the one that is running, and those that have ended."""

from typing import NamedTuple

from games.models import Lobby, Seat
from games.models.kinds import kinds_with
from games.training.ladder.models import Duel

CHARTED = 100


class RunningDuel(NamedTuple):
    lobby: Lobby
    level: str


def running_duel(user_id: int) -> RunningDuel | None:
    """A guest who logs in can bring a second one along. Then this is the older."""
    own = Seat.objects.filter(user=user_id, ended_at=None, game__kind__in=kinds_with("on_ladder"))
    bots = Seat.objects.filter(game__in=own.values("game"), user=None)
    seat = bots.select_related("game__lobby").order_by("game__started_at").first()
    return RunningDuel(seat.game.lobby, seat.bot) if seat and seat.game.lobby else None


def latest_points(user_id: int) -> list[int]:
    """The rating before the latest duels, and after each of them."""
    duels = Duel.objects.filter(climber=user_id).order_by("-number")[:CHARTED]
    steps = list(duels.values_list("rating", "rating_change"))[::-1]
    return [steps[0][0] - steps[0][1], *(rating for rating, _change in steps)] if steps else []
