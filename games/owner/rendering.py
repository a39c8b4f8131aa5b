from games.owner.models import SiteSettings
from games.rendering.regions import Region


def banner_region(site: SiteSettings) -> Region:
    """It has only the owner's words, so one rendering serves every language."""
    text = site.current_banner
    posted = site.banner_posted_at.isoformat() if text else ""
    return Region("parts/banner.html#message", {"text": text, "posted": posted})
