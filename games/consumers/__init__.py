"""The sockets. Each belongs to one open page, and sends it HTML regions for htmx to swap in."""

from games.consumers.home import HomeConsumer
from games.consumers.lobby import LobbyConsumer, TvConsumer

__all__ = ["HomeConsumer", "LobbyConsumer", "TvConsumer"]
