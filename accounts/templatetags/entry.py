"""Lets any page offer only the ways in that this site has open."""

from django import template
from django.conf import settings

from accounts.actions import banned_in_browser
from accounts.models import User

register = template.Library()


@register.simple_tag
def signups_open() -> bool:
    return bool(settings.SIGNUPS)


@register.simple_tag
def guests_welcome() -> bool:
    return bool(settings.GUESTS)


@register.simple_tag(takes_context=True)
def banned_visitor(context: template.Context) -> User | None:
    request = context.get("request")  # Pages for a failed database are drawn without one.
    return banned_in_browser(request) if request and hasattr(request, "user") else None
