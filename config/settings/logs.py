"""Warnings and errors go to standard error, whether or not DEBUG is on."""

from logging import LogRecord


def without_traceback(record: LogRecord) -> bool:
    record.exc_info = None
    return True


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Only `runserver` writes to these two.
        "django.channels.server": {"level": "INFO"},
        "django.utils.autoreload": {"level": "INFO"},
        # Its warnings are of 4xx answers, whose paths may hold a private lobby's code.
        "django.request": {"level": "ERROR"},
        # Scanners set it off all day, and its message is enough without a traceback.
        "django.security.DisallowedHost": {"filters": [without_traceback]},
        # It logs every second that Redis is down, and reconnects by itself.
        "channels_redis.pubsub": {"filters": [without_traceback]},
    },
}
