from games.models import Lobby


def rules_regions(lobby: Lobby) -> dict[str, str]:
    return {}
