"""The channel layer: on Redis if there is one, and otherwise in the memory of `serve`."""

from typing import Any
from urllib.parse import urlsplit

from config.settings.tasks import REDIS_PREFIX, REDIS_URL


def redis_layer(url: str, site: str = REDIS_PREFIX) -> dict[str, Any]:
    host = {
        "address": url,
        "socket_connect_timeout": 0.5,
        "socket_keepalive": True,
        "socket_timeout": None,  # The layer times each publish as a whole.
    }
    # Redis shares channels between its numbered databases, which may serve different sites.
    prefix = f"{site}.{int(urlsplit(url).path.strip('/') or 0)}"
    return {
        "BACKEND": "games.layers.redis.RedisLayer",
        "CONFIG": {"hosts": [host], "prefix": prefix},
    }


MEMORY_LAYER = {"BACKEND": "games.layers.memory.MemoryLayer"}
CHANNEL_LAYERS = {"default": redis_layer(REDIS_URL) if REDIS_URL else MEMORY_LAYER}
