from django import template

from games.tournaments.models import Tournament

register = template.Library()


@register.simple_tag
def tournaments_running() -> int:
    return Tournament.objects.not_over().filter(status=Tournament.Status.RUNNING).count()
