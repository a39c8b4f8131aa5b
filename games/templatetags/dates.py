"""`{{ moment|local_day }}` is a date labelled UTC, which dates.js moves to the reader's zone."""

from datetime import UTC, date, datetime

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def local_day(moment: date) -> str:
    """A date that has no time of day stays in UTC."""
    # Translators: The format of a date, in the letters of Django's date filter.
    return _time(moment, _("j M Y"), "day" if isinstance(moment, datetime) else "utc")


@register.filter
def local_time(moment: datetime) -> str:
    # Translators: The format of a day and a time, in the letters of Django's date filter.
    return _time(moment, _("D j M, H:i"), "time")


@register.filter
def local_month(moment: datetime) -> str:
    return _time(moment, "YEAR_MONTH_FORMAT", "month")


def _time(moment: date, letters: str, browser_format: str) -> str:
    if isinstance(moment, datetime):
        moment = moment.astimezone(UTC).replace(microsecond=0)
    words = _("%(date)s (UTC)") % {"date": date_format(moment, letters)}
    return format_html(
        '<time datetime="{}" data-format="{}">{}</time>', moment.isoformat(), browser_format, words
    )
