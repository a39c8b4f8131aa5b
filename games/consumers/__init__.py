"""The sockets. Each belongs to one open page, and sends it HTML regions for htmx to swap in."""

from games.consumers.home import HomeConsumer
from games.consumers.lobby import LobbyConsumer, TvConsumer
from games.consumers.site import SiteConsumer

__all__ = ["HomeConsumer", "LobbyConsumer", "SiteConsumer", "TvConsumer"]
