from django import template

from accounts.models import User
from accounts.notifications.selectors import is_reachable

register = template.Library()


@register.filter
def lacks_notifications(user: object) -> bool:
    return isinstance(user, User) and not is_reachable(user)
