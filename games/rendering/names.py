"""Names are read and published in English. Those that the site gives are translated when shown."""

from django.utils.translation import gettext

from accounts.names import DELETED_NAME
from games.engine.table import BotName


def player_name(name: str) -> str:
    """A bot's or a deleted player's name in the reader's language, and any other as it is."""
    given = name.rstrip(" 0123456789")
    # A deleted player's name is reserved, with or without a number.
    if not (isinstance(name, BotName) or given == DELETED_NAME):
        return name
    if number := name.removeprefix(given).strip():
        # Translators: Tells apart players with the same name, as in "Bosun 2".
        return gettext("%(name)s %(number)s") % {"name": gettext(given), "number": number}
    return gettext(given)
