"""`{% countdown deadline %}` runs on a page that has countdown.js and one `{% server_time %}`."""

from datetime import datetime

from django import template
from django.utils.html import format_html

from games.rendering.pages import pong

register = template.Library()
register.simple_tag(pong, name="server_time")


@register.simple_tag
def countdown(deadline: datetime) -> str:
    """The script fills it, so that it is the same whenever it is rendered."""
    return format_html(
        '<span class="countdown" role="timer" data-until="{}"></span>', deadline.isoformat()
    )
