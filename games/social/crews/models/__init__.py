from games.social.crews.models.crew import Crew, CrewLobby, Membership
from games.social.crews.models.results import Catch, CrewGame, Score

__all__ = ["Catch", "Crew", "CrewGame", "CrewLobby", "Membership", "Score"]
