from django import template

from games.lanes import lull

register = template.Library()


@register.simple_tag
def give_way() -> str:
    """For a loop of hundreds of rows, so that moves need not wait for it."""
    lull.give_way()
    return ""
