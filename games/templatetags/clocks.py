"""`{{ seconds|turn_clock }}` is "2 days a turn", and `{{ deadline|time_left }}` "3 hours left"."""

from datetime import datetime

from django import template
from django.utils import timezone

from games.rendering import clocks

register = template.Library()
register.filter(clocks.turn_clock)
register.filter(clocks.short_clock)


@register.filter
def time_left(deadline: datetime) -> str:
    return clocks.time_left((deadline - timezone.now()).total_seconds())
