from games.tournaments.models.entrants import Entrant, Heat, Placing
from games.tournaments.models.tournament import Format, Plan, Tournament

__all__ = ["Entrant", "Format", "Heat", "Placing", "Plan", "Tournament"]
