from games.admin import lobbies, played, reports, rulesets

__all__ = ["lobbies", "played", "reports", "rulesets"]
