"""Turn clocks, and the time left on them, in words."""

import math

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.clocks import DAY, HOUR, SLOW


def turn_clock(seconds: int) -> str:
    """A program may ask for any number of seconds, so hours are rounded down."""
    if not SLOW.allows(seconds):
        count = seconds
        words = ngettext("%(count)d second a turn", "%(count)d seconds a turn", count)
    elif seconds % DAY:
        count = seconds // HOUR
        words = ngettext("%(count)d hour a turn", "%(count)d hours a turn", count)
    else:
        count = seconds // DAY
        words = ngettext("%(count)d day a turn", "%(count)d days a turn", count)
    return words % {"count": count}


def short_clock(seconds: int) -> str:
    """For a list, where a live clock is the usual thing and needs no explaining."""
    if SLOW.allows(seconds):
        return turn_clock(seconds)
    return _("%(seconds)d s") % {"seconds": seconds}


def time_left(seconds: float) -> str:
    """To the nearest unit, so that a fresh clock of a day reads as 24 hours and not as 23."""
    if seconds >= 2 * DAY:
        count = round(seconds / DAY)
        words = ngettext("%(count)d day left", "%(count)d days left", count)
    elif seconds >= 2 * HOUR:
        count = round(seconds / HOUR)
        words = ngettext("%(count)d hour left", "%(count)d hours left", count)
    else:
        count = max(0, math.floor(seconds / 60))
        words = ngettext("%(count)d minute left", "%(count)d minutes left", count)
    return words % {"count": count}
