"""Settings, read from the environment. docs/settings.md lists every variable."""

from config.settings.accounts import *  # noqa: F403
from config.settings.channels import *  # noqa: F403
from config.settings.database import *  # noqa: F403
from config.settings.environment import DATA_DIR as DATA_DIR
from config.settings.game import *  # noqa: F403
from config.settings.logs import *  # noqa: F403
from config.settings.notifications import *  # noqa: F403
from config.settings.security import *  # noqa: F403
from config.settings.site import *  # noqa: F403
from config.settings.tasks import *  # noqa: F403
