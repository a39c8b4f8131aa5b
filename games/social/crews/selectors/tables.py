"""What a lobby has to do with a crew, for one person."""

from typing import Literal, NamedTuple

from games.models import Kind, Lobby
from games.social.crews.models import Crew, CrewLobby
from games.social.crews.models.crew import suits_a_crew


class TableRole(NamedTuple):
    state: Literal["", "keepable", "member", "may_join", "outsider"] = ""
    crew: Crew | None = None
    gathering: bool = False  # They have come for the next game, not for the last one's result.


def role_at(lobby: Lobby, user_id: int | None) -> TableRole:
    """It takes no query unless this is a crew's table. Who hosts or sits is left to the page."""
    links = CrewLobby.objects.filter(lobby=lobby).select_related("crew")
    if lobby.kind != Kind.CREW or (link := links.first()) is None:
        return TableRole("keepable" if user_id and suits_a_crew(lobby.traits) else "")
    crew = link.crew
    if user_id and crew.memberships.filter(user=user_id).exists():
        return TableRole("member", crew, _called_since_last_game(lobby, link))
    if user_id and link.admits and not crew.removed.filter(pk=user_id).exists():
        return TableRole("may_join", crew)
    return TableRole("outsider", crew)


def _called_since_last_game(lobby: Lobby, link: CrewLobby) -> bool:
    ended_at = lobby.game.ended_at if lobby.game else None
    return bool(ended_at and link.called_at and link.called_at > ended_at)
