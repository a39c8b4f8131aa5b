"""The real settings, with passwords that are quick to hash, and no daily puzzles."""

import gc

from config.settings import *  # noqa: F403
from config.settings import CELERY_BEAT_SCHEDULE

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Every site that a test starts would spend seconds on puzzles that it never shows.
CELERY_BEAT_SCHEDULE = dict(CELERY_BEAT_SCHEDULE)
del CELERY_BEAT_SCHEDULE["games.training.puzzles.tasks.make_next_day"]

gc.set_threshold(50_000)  # Tests start Django hundreds of times, and it makes little garbage.
