"""How a tournament's points, lengths and countdowns are written."""

from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal

from django import template
from django.utils.formats import number_format
from django.utils.html import format_html

from games.rendering.pages import pong
from games.tournaments.rendering.lengths import rough_length

register = template.Library()
register.filter(rough_length)
register.simple_tag(pong, name="server_time")


@register.filter
def points(score: float) -> str:
    """1, 0.5 or 2.33, as the reader's language writes it."""
    rounded = Decimal(str(score)).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return number_format(rounded.normalize(), use_l10n=True)


@register.simple_tag
def countdown(deadline: datetime) -> str:
    """It runs on a page that has countdown.js and one `{% server_time %}`.

    The script fills it, so that it is the same whenever it is rendered.
    """
    return format_html(
        '<span class="countdown" role="timer" data-until="{}"></span>', deadline.isoformat()
    )
