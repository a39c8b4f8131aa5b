from django import template

from games.owner.models import SiteSettings
from games.owner.rendering import banner_region
from games.owner.selectors.site import last_read_settings, load_settings

register = template.Library()
register.filter(banner_region)


@register.simple_tag(takes_context=True)
def get_site_settings(context: template.Context) -> SiteSettings:
    """A tag, since a context processor is not run for a page that has no request."""
    if "site_settings" in context:
        site: SiteSettings = context["site_settings"]
        return site
    if "request" in context and not context.get("without_database"):
        return load_settings()
    return last_read_settings()
