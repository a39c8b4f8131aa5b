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
        return TableRole("member", crew, _gathering(lobby, link, user_id))
    if user_id and link.admits and not crew.removed.filter(pk=user_id).exists():
        return TableRole("may_join", crew)
    return TableRole("outsider", crew)


def _gathering(lobby: Lobby, link: CrewLobby, user_id: int) -> bool:
    if lobby.game is None or lobby.game.ended_at is None:
        return False
    called_since = link.called_at is not None and link.called_at > lobby.game.ended_at
    return called_since or not lobby.game.seats.filter(user=user_id).exists()
