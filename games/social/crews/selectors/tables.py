"""What a lobby has to do with a crew, for one person."""

from typing import Literal, NamedTuple

from games.models import Kind, Lobby
from games.social.crews.models import Crew, CrewLobby
from games.social.crews.models.crew import suits_a_crew


class Tie(NamedTuple):
    state: Literal["", "keepable", "member", "may_join", "outsider"] = ""
    crew: Crew | None = None


def tie_to(lobby: Lobby, user_id: int | None) -> Tie:
    """It takes no query unless this is a crew's table. Who hosts or sits is left to the page."""
    links = CrewLobby.objects.filter(lobby=lobby).select_related("crew")
    if lobby.kind != Kind.CREW or (link := links.first()) is None:
        return Tie("keepable" if user_id and suits_a_crew(lobby.traits) else "")
    crew = link.crew
    if user_id and crew.memberships.filter(user=user_id).exists():
        return Tie("member", crew)
    if user_id and link.admits and not crew.removed.filter(pk=user_id).exists():
        return Tie("may_join", crew)
    return Tie("outsider", crew)
