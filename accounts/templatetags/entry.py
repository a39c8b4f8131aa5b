"""Lets any page offer only the ways in that this site has open."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def signups_open() -> bool:
    return bool(settings.SIGNUPS)


@register.simple_tag
def guests_welcome() -> bool:
    return bool(settings.GUESTS)
