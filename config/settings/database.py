"""SQLite in DATA_DIR, unless DATABASE_URL names Postgres. A commit is on disk when it returns."""

from operator import methodcaller
from typing import Any
from urllib.parse import urlsplit

from environ import Env

from config.settings.environment import DATA_DIR, parsed_url, text

POSTGRES_EXAMPLE = "postgres://USER:PASSWORD@HOST:5432/NAME"


def sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "games.ops.databases.sqlite",
        "NAME": path,
        "OPTIONS": {
            # A writer then waits its turn at BEGIN, instead of failing halfway through.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Each connection has a cache, which any other's write empties, so it is kept small.
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA cache_size=64",
        },
    }


def postgres(url: str) -> dict[str, Any]:
    parts = urlsplit(url)
    if parts.scheme not in ("postgres", "postgresql") or not parts.path.strip("/"):
        raise ValueError
    parsed = Env.db_url_config(url)
    # docs/hosting.md and docker-compose.yml work out max_connections from max_size.
    # Without Redis, Celery's threads are in the web process too.
    pool = {"min_size": 2, "max_size": 24 if text("REDIS_URL") else 31, "timeout": 10}
    # Rather than back off for minutes, the pool gives up after a second and starts afresh.
    pool_recovery = {"reconnect_timeout": 1, "reconnect_failed": methodcaller("check")}
    options = {"connect_timeout": 5, "prepare_threshold": 0, "pool": pool | pool_recovery}
    options |= parsed.get("OPTIONS", {})
    return {**parsed, "ENGINE": "games.ops.databases.postgres", "OPTIONS": options}


def database(url: str) -> dict[str, Any]:
    if url.startswith("sqlite:///"):
        return sqlite(Env.db_url_config(url)["NAME"])
    return postgres(url) if url else sqlite(str(DATA_DIR / "db.sqlite3"))


DATABASE_URL = text("DATABASE_URL")
DATABASES = {"default": parsed_url("DATABASE_URL", DATABASE_URL, database, POSTGRES_EXAMPLE)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
