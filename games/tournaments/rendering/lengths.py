"""Lengths of time, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext


def break_length(seconds: int) -> str:
    if not seconds:
        return pgettext("break between rounds", "None")
    if seconds % 60:
        return ngettext("%(count)d second", "%(count)d seconds", seconds) % {"count": seconds}
    return _minutes(seconds // 60)


def rough_length(minutes: int) -> str:
    """To five minutes, unless it is short, since it is only an estimate."""
    hours, minutes = divmod(5 * round(minutes / 5) if minutes > 20 else minutes, 60)
    if not hours:
        return _minutes(minutes)
    if not minutes:
        return ngettext("%(count)d hour", "%(count)d hours", hours) % {"count": hours}
    return _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes}


def _minutes(count: int) -> str:
    return ngettext("%(count)d minute", "%(count)d minutes", count) % {"count": count}
