"""Celery: on Redis if there is one, and otherwise in the memory of `serve`."""

import re
import ssl
from urllib.parse import urlsplit

from config.settings.environment import parsed_url, text, word


def redis_url(url: str) -> str:
    parts = urlsplit(url)
    is_redis = parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0
    if url and not (is_redis and re.fullmatch(r"/?[0-9]{0,9}", parts.path)):
        raise ValueError
    # Celery's manual spells it CERT_REQUIRED, which the channel layer's client does not accept.
    return re.sub(r"(?<=ssl_cert_reqs=)CERT_(\w+)", lambda match: match[1].lower(), url)


REDIS_URL = parsed_url("REDIS_URL", text("REDIS_URL"), redis_url, "redis://HOST:6379/0")
REDIS_PREFIX = word("REDIS_PREFIX", default="liars-dice")

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
if urlsplit(REDIS_URL).scheme == "rediss":
    # Celery alone would accept any certificate. Options in the URL take the place of this.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float | str] = (
    {
        "global_keyprefix": f"{REDIS_PREFIX}.",
        # A move must not wait for a Redis that is down.
        "max_retries": 0,
        "socket_connect_timeout": 0.5,
        "socket_timeout": 2,
        "socket_keepalive": True,
        # The sweep redoes a lost task's work, so Redis need not track unacknowledged tasks.
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.05}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # Workers and beat wait for as long as it takes.
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True

CELERY_TASK_QUEUES = {name: {"routing_key": name} for name in ("celery", "bots")}
CELERY_TASK_IGNORE_RESULT = True

CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # No limit, since tasks with a countdown count towards one.
CELERY_WORKER_TIMER_PRECISION = 0.1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

CELERY_BEAT_SCHEDULER = "games.ops.scheduler:Scheduler"
