from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.social.slow_games.selectors.games import SlowGame, slow_games

register = template.Library()


@register.simple_tag
def slow_games_of(user: User | AnonymousUser) -> list[SlowGame]:
    """As in `{% slow_games_of user as slow_games %}`."""
    return slow_games(user.pk) if user.pk else []
