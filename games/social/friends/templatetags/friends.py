from collections.abc import Iterable

from django import template

from accounts.models import User
from games.engine import Controller
from games.models import Lobby
from games.social.friends.rendering import relation_part
from games.social.friends.selectors.people import people_in

register = template.Library()


@register.simple_tag
def friend_buttons(user: User, person: User) -> str:
    """Add friend and Challenge, or whatever suits what these two are to each other."""
    return str(relation_part(user, person))


@register.filter
def has_people_besides(players: Iterable[Controller], user: User) -> bool:
    return any(player.user_id not in (None, user.pk) for player in players)


@register.filter
def had_people_besides(lobby: Lobby, user: User) -> bool:
    """In its latest game."""
    return bool(lobby.game_id) and people_in(lobby.game_id).exclude(pk=user.pk).exists()
