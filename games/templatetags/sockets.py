from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.translation import get_language

from games.rendering.build import build_id

register = template.Library()


@register.simple_tag
def socket_url(name: str, *args: str) -> str:
    """As `{% url %}`, for a route of games.routing. It names the page's build and language."""
    path = reverse(name, urlconf="games.routing", args=args)
    return f"{path}?{urlencode({'build': build_id(), 'language': get_language()})}"
