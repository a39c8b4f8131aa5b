"""News of committed changes, carried to every web process.

Delivery is best effort. Whatever is lost, a web process finds in the database within seconds.
"""

import json
import logging
import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache, partial

import redis
from django.conf import settings
from django.db import transaction
from redis.backoff import NoBackoff
from redis.retry import Retry

from games.engine import Table
from games.engine.packing import pack_table, unpack_table

logger = logging.getLogger(__name__)

REST_SECONDS = 1.0
TIMEOUT_SECONDS = 0.5
ALONE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class LobbyChanged:
    lobby_id: int


@dataclass(frozen=True, slots=True)
class AccessChanged:
    user_id: int


News = Table | LobbyChanged | AccessChanged
Listener = Callable[[News], None]

_ORIGIN = uuid.uuid4().hex.encode()
_listeners: list[Listener] = []
_alone_until = 0.0


class BestEffort:
    """Runs calls to Redis that a move must not wait for, and rests after one fails."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.resting_until = 0.0

    def __call__(self, call: Callable[[], object]) -> None:
        if time.monotonic() < self.resting_until:
            return
        try:
            call()
        except Exception as error:
            self.resting_until = time.monotonic() + REST_SECONDS
            logger.warning("Could not %s: %s", self.what, error)


_try_publishing = BestEffort("tell other processes of a change")


def tell(news: News) -> None:
    """Once the current transaction commits: this process first, then the others."""
    transaction.on_commit(partial(_publish, news))


def listen(listener: Listener) -> Callable[[], None]:
    """Calls `listener` from any thread, until the function returned is called."""
    _listeners.append(listener)
    if settings.REDIS_URL:
        _start_relay()
    return partial(_listeners.remove, listener)


def _publish(news: News) -> None:
    _deliver(news)
    if settings.REDIS_URL:
        _try_publishing(partial(_tell_others, news))


def _tell_others(news: News) -> None:
    """A site's only web process would hear nothing but its own echo, so it seldom tries."""
    global _alone_until
    if time.monotonic() >= _alone_until:
        hearers = _client().publish(_channel(), _ORIGIN + _encode(news))
        if _listeners and hearers == 1:
            _alone_until = time.monotonic() + ALONE_SECONDS


def _deliver(news: News) -> None:
    for listener in _listeners:
        listener(news)


@cache
def _start_relay() -> None:
    threading.Thread(target=_relay, name="bus", daemon=True).start()


def _relay() -> None:
    while True:
        try:
            with _client().pubsub(ignore_subscribe_messages=True) as subscription:
                subscription.subscribe(_channel())
                while True:
                    message = subscription.get_message(timeout=10)
                    if message is None:
                        subscription.ping()  # Finds a connection that died without a word.
                    elif message["type"] == "message" and not message["data"].startswith(_ORIGIN):
                        _deliver(_decode(message["data"][len(_ORIGIN) :]))
        except Exception as error:
            logger.warning("Not hearing from other processes: %s", error)
            time.sleep(REST_SECONDS)


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def _channel() -> str:
    # Redis shares channels between its numbered databases, which may serve different sites.
    return f"liars-dice.{_client().connection_pool.connection_kwargs.get('db', 0)}"


def _encode(news: News) -> bytes:
    fields = pack_table(news) if isinstance(news, Table) else asdict(news)
    return json.dumps([type(news).__name__, fields], separators=(",", ":")).encode()


def _decode(data: bytes) -> News:
    match json.loads(data):
        case "LobbyChanged", fields:
            return LobbyChanged(**fields)
        case "AccessChanged", fields:
            return AccessChanged(**fields)
        case "Table", fields:
            return unpack_table(fields)
    raise ValueError("a message of an unknown kind arrived")
