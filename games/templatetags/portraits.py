from django import template
from django.utils.html import format_html

from games.selectors.portraits import bot_portrait

register = template.Library()
register.filter(bot_portrait)


@register.simple_tag
def portrait(character: str, mood: str = "") -> str:
    """One of the crew or a `level|bot_portrait`, who may be thinking, caught, vindicated or out.

    It is decoration: the name beside it says who this is.
    """
    if mood:
        return format_html(
            '<i class="portrait" data-portrait="{}" data-mood="{}"></i>', character, mood
        )
    return format_html('<i class="portrait" data-portrait="{}"></i>', character)
