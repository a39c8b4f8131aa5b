"""The real settings, with passwords that are quick to hash."""

import gc

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

gc.set_threshold(50_000)  # Tests start Django hundreds of times, and it makes little garbage.
