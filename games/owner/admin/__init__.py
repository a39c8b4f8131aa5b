from games.owner.admin import site_settings

__all__ = ["site_settings"]
