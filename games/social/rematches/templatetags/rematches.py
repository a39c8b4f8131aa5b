from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.social.rematches.selectors.scores import Score, score_between

register = template.Library()


@register.simple_tag
def score_against(viewer: User | AnonymousUser, player: User) -> Score:
    return score_between(viewer.pk, player.pk) if viewer.pk and viewer != player else Score()
