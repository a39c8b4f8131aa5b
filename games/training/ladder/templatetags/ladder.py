"""The ladder's parts of other pages."""

from typing import Any

from django import template

from games.models.rating import PROVISIONAL_GAMES
from games.rendering.talk import greeting
from games.training.ladder.models import Climber
from games.training.ladder.selectors.climbs import climb_of
from games.training.ladder.selectors.duels import latest_points
from games.views.rating_chart import RatingChart

register = template.Library()
register.simple_tag(climb_of)
register.filter(greeting)


@register.inclusion_tag("ladder/parts/rating.html")
def rating_against_bots(user_id: int) -> dict[str, Any]:
    points = latest_points(user_id)
    return {
        "rating": Climber.objects.filter(pk=user_id).first(),
        "chart": RatingChart(points) if points else None,
        "provisional_games": PROVISIONAL_GAMES,
    }
