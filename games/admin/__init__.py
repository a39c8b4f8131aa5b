from django.contrib import admin

from games.admin import lobbies, played, reports, rulesets

__all__ = ["lobbies", "played", "reports", "rulesets"]

admin.site.site_header = admin.site.site_title = "Liar’s Dice admin"
