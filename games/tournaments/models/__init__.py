from games.tournaments.models.entrants import Entrant, Heat, Placing
from games.tournaments.models.tournament import Format, Plan, Tournament
from games.tournaments.models.weekly import Weekly

__all__ = ["Entrant", "Format", "Heat", "Placing", "Plan", "Tournament", "Weekly"]
