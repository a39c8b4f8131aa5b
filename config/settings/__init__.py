"""Settings, read from the environment. docs/hosting.md lists every variable."""

from config.settings.accounts import *  # noqa: F403
from config.settings.game import *  # noqa: F403
from config.settings.site import *  # noqa: F403
