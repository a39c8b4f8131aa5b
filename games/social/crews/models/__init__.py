from games.social.crews.models.crew import Crew, CrewLobby, Holdout, Membership
from games.social.crews.models.results import Catch, CrewGame, MonthlyScore

__all__ = ["Catch", "Crew", "CrewGame", "CrewLobby", "Holdout", "Membership", "MonthlyScore"]
