"""SQLite in DATA_DIR, unless DATABASE_URL names Postgres. A commit is on disk when it returns."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import DATA_DIR, env


def sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "config.databases.sqlite",
        "NAME": path,
        "OPTIONS": {
            # A writer then waits its turn at BEGIN, instead of failing halfway through.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def database(url: str) -> dict[str, Any]:
    if url.startswith("sqlite:///"):
        return sqlite(env.db_url_config(url)["NAME"])
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(
            "A database URL looks like postgres://USER:PASSWORD@HOST:5432/NAME."
        )
    parsed = env.db_url_config(url)
    # After reconnect_timeout the pool stops backing off, and the next query tries afresh.
    pool = {"min_size": 2, "max_size": 20, "timeout": 10, "reconnect_timeout": 1}
    options = {"connect_timeout": 5, "pool": pool, **parsed.get("OPTIONS", {})}
    return {**parsed, "ENGINE": "config.databases.postgres", "OPTIONS": options}


DATABASE_URL = env.str("DATABASE_URL", default="")
DATABASES = {
    "default": database(DATABASE_URL) if DATABASE_URL else sqlite(str(DATA_DIR / "db.sqlite3"))
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
