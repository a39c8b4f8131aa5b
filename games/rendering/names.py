"""Names are read and published in English. Those that the site gives are translated when shown."""

from django.utils.translation import gettext

from accounts.names import DELETED_NAME
from games.bots import LEVELS

# These are reserved, with or without a number, so a name that a person chose is never one of them.
GIVEN_NAMES = {DELETED_NAME, *(level.name for level in LEVELS.values())}


def player_name(name: str) -> str:
    """A bot's or a deleted player's name in the reader's language, and any other as it is."""
    given = name.rstrip(" 0123456789")  # The second Bosun at a table is "Bosun 2".
    return gettext(given) + name.removeprefix(given) if given in GIVEN_NAMES else name
