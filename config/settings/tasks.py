"""Celery: on Redis if there is one, and otherwise in the memory of `serve`."""

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import env

REDIS_URL = env.str("REDIS_URL", default="")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("REDIS_URL looks like redis://HOST:6379/0.")

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = (
    {
        # A move must not wait for a Redis that is down.
        "max_retries": 0,
        "socket_connect_timeout": 0.5,
        "socket_timeout": 2,
        # The sweep makes up for a lost task, so Redis need not track the ones in hand.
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
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # No limit: tasks that are counting down would use it up.
CELERY_WORKER_TIMER_PRECISION = 0.1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

# The default scheduler keeps a file, which a kill can corrupt and two beats cannot share.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
