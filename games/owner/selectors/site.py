from django.core.cache import cache

from games.owner.models import ONLY_ROW, SiteSettings

LAST_READ = "site-settings"  # The default cache is this process's memory.


def load_settings(*texts: str) -> SiteSettings:
    """One query. Of the long texts, "about" and "privacy", it reads only those that are named."""
    rows = SiteSettings.objects.defer(*{"about", "privacy"}.difference(texts))
    site = rows.filter(pk=ONLY_ROW).first() or SiteSettings(pk=ONLY_ROW)
    cache.set(LAST_READ, site, timeout=None)
    return site


def last_read_settings() -> SiteSettings:
    """For an error page, which must not need the database."""
    site: SiteSettings = cache.get(LAST_READ) or SiteSettings(pk=ONLY_ROW)
    return site
