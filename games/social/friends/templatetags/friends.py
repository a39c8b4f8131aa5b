from collections.abc import Iterable

from django import template

from accounts.models import User
from games.engine import Controller
from games.models import Lobby
from games.social.friends.rendering import relation_part
from games.social.friends.selectors.people import people_in
from games.social.friends.selectors.relations import friend_ids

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


@register.filter
def has_only_friends_of(lobby: Lobby, user: User) -> bool:
    """Never where anyone else could still join."""
    if lobby.traits.waiting_room or not (friends := friend_ids(user.pk)):
        return False
    return not people_in(lobby.game_id).exclude(pk__in=[user.pk, *friends]).exists()
