"""What the core's pages show of crews."""

from django import template

from games.models import Lobby
from games.social.crews.selectors.crews import CrewRow, crews_of
from games.social.crews.selectors.tables import TableRole, role_at

register = template.Library()


@register.simple_tag
def crew_role(lobby: Lobby, user_id: int | None) -> TableRole:
    return role_at(lobby, user_id)


@register.simple_tag
def own_crews(user_id: int | None) -> list[CrewRow]:
    return crews_of(user_id) if user_id else []
