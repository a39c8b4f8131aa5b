from games.tournaments.admin import entrants, tournaments, weekly

__all__ = ["entrants", "tournaments", "weekly"]
