"""/healthz, answered ahead of Django's middleware.

A health check package would add a view, behind ALLOWED_HOSTS and the redirect to HTTPS, but a load
balancer asks by IP address and over plain HTTP.
"""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

import redis
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections
from django.utils import timezone
from redis.backoff import NoBackoff
from redis.retry import Retry

from games.models import Pulse
from games.ops.disk import try_writing
from games.ops.server.body_limit import Application, Message, Receive, Send

T = TypeVar("T")

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2
LATE_SECONDS = 15
TRIAL_WRITE_EVERY_SECONDS = 5
HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]

# The key of the report that must be "ok" for a 200. A web process needs only the database.
NEEDS = {"/healthz": "status", "/healthz/web": "database"}
# Asks nothing of any other part, so that a proxy can tell a frozen process twice a second.
PROCESS_ALONE = "/healthz/process"

_started = time.monotonic()
# A thread each, so that a check which hangs holds up neither the other check nor the site.
_database_thread = ThreadPoolExecutor(1, "health-database")
_redis_thread = ThreadPoolExecutor(1, "health-redis")
_reporting: asyncio.Task[dict[str, Any]] | None = None


def with_health(application: Application) -> Application:
    async def route(scope: Message, receive: Receive, send: Send) -> None:
        path = scope["path"].removesuffix("/")
        if path == PROCESS_ALONE:
            await _answer(send, 200, {"process": "ok"})
        elif path in NEEDS:
            report = await _shared_report()
            await _answer(send, 200 if report[NEEDS[path]] == "ok" else 503, report)
        else:
            await application(scope, receive, send)

    return route


async def _shared_report() -> dict[str, Any]:
    """After a restart every page asks at once, and a report each would queue until they failed."""
    global _reporting
    if _reporting is None or _reporting.done():
        _reporting = asyncio.create_task(health_report())
    return await asyncio.shield(_reporting)


async def _answer(send: Send, status: int, report: dict[str, Any]) -> None:
    await send({"type": "http.response.start", "status": status, "headers": HEADERS})
    await send({"type": "http.response.body", "body": json.dumps(report).encode()})


async def health_report() -> dict[str, Any]:
    period = int(time.monotonic() // TRIAL_WRITE_EVERY_SECONDS)
    (database, age), (_, has_room), (broker, _) = await asyncio.gather(
        _probe(_sweep_age, _database_thread),
        _probe(lambda: _can_write(period), _database_thread),
        _probe(_ping_redis, _redis_thread),
    )
    # A site that has only just started has had no time to sweep.
    uptime = time.monotonic() - _started
    late = min(uptime, uptime if age is None else age) > LATE_SECONDS
    return {
        "status": "ok" if database == broker == "ok" and has_room and not late else "failing",
        "database": database,
        "writes": "ok" if has_room and database == "ok" else "down",
        "redis": broker if settings.REDIS_URL else "unused",
        "sweep_age_seconds": age,
    }


async def _probe(ask: Callable[[], T], thread: ThreadPoolExecutor) -> tuple[str, T | None]:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return "ok", await asyncio.wrap_future(thread.submit(ask))
    except (TimeoutError, DatabaseError, redis.RedisError):
        return "down", None


def _sweep_age() -> float | None:
    try:
        sweep = Pulse.objects.filter(name=Pulse.SWEEP).first()
    finally:
        close_old_connections()
    return round((timezone.now() - sweep.at).total_seconds(), 1) if sweep else None


@lru_cache(maxsize=1)
def _can_write(period: int) -> bool:
    """Tries once in each period, since anyone can ask for a report."""
    try:
        try_writing()
    except (OSError, DatabaseError) as error:
        logger.warning("The database cannot be written to: %s", error)
        return False
    finally:
        close_old_connections()
    return True


def _ping_redis() -> None:
    if settings.REDIS_URL:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            client.ping()
