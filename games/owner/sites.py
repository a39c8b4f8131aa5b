from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.views import passwords
from games.owner.dashboard import dashboard
from games.owner.selectors.site import load_settings


class OwnerAdminSite(admin.AdminSite):
    index_template = "owner/admin/index.html"
    index_title = "Overview"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        site = load_settings()
        names = dict.fromkeys(["site_header", "site_title"], f"{site.title} admin")
        return super().each_context(request) | names | {"site_settings": site}

    def password_change(  # type: ignore[override]
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """The admin's own form saves the whole row, which could undo a ban, and has no limits."""
        return passwords.change(request)

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, dashboard(request) | (extra_context or {}))
