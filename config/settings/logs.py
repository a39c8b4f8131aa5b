"""Warnings and errors go to standard error, whether or not DEBUG is on."""

from logging import LogRecord


def without_traceback(record: LogRecord) -> bool:
    record.exc_info = None
    return True


def without_traceback_if_suspicious(record: LogRecord) -> bool:
    """Scanners set these off all day. Each is a 400, and its message names the cause."""
    return not record.name.startswith("django.security.") or without_traceback(record)


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [without_traceback_if_suspicious],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Only `runserver` writes to these two.
        "django.channels.server": {"level": "INFO"},
        "django.utils.autoreload": {"level": "INFO"},
        # Its warnings are of 4xx answers, whose paths may hold a private lobby's code.
        "django.request": {"level": "ERROR"},
        # It logs every second that Redis is down, and reconnects by itself.
        "channels_redis.pubsub": {"filters": [without_traceback]},
    },
}
