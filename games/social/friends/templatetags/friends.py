from collections.abc import Iterable

from django import template

from accounts.models import User
from games.engine import Controller
from games.social.friends.rendering import tie_part

register = template.Library()


@register.simple_tag
def friend_buttons(user: User, person: User) -> str:
    """Add friend and Challenge, or whatever suits what these two are to each other."""
    return str(tie_part(user, person))


@register.filter
def has_people_besides(players: Iterable[Controller], user: User) -> bool:
    return any(player.user_id not in (None, user.pk) for player in players)
