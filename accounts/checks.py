from typing import Any

from django.conf import settings
from django.core import checks


@checks.register(checks.Tags.security)
def reset_links_lead_here(**kwargs: Any) -> list[checks.CheckMessage]:
    if not (settings.SENDS_MAIL and "*" in settings.ALLOWED_HOSTS):
        return []
    message = "With ALLOWED_HOSTS=*, a stranger can choose the domain in a password reset mail."
    return [checks.Warning(message, hint="List the site's own names.", id="accounts.W001")]
