"""The pace of play, and the work that is done on a schedule."""

from config.settings.environment import env

REVEAL_SECONDS = env.float("REVEAL_SECONDS", default=5)
BOT_SECONDS = env.float("BOT_SECONDS", default=1.2)

CELERY_BEAT_SCHEDULE: dict[str, dict[str, object]] = {}
