from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.forms import AdminLoginForm
from accounts.views import entry, passwords
from accounts.views.visitors import is_guest
from games.owner.dashboard import dashboard
from games.owner.selectors.site import load_settings


class OwnerAdminSite(admin.AdminSite):
    index_template = "owner/admin/index.html"
    index_title = "Overview"
    login_form = AdminLoginForm

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        site = load_settings()
        names = dict.fromkeys(["site_header", "site_title"], f"{site.title} admin")
        return super().each_context(request) | names | {"site_settings": site}

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """The admin's own page would throw a guest's games away. The site's brings them along."""
        return entry.login(request) if is_guest(request) else super().login(request, extra_context)

    def password_change(  # type: ignore[override]
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """The admin's own form saves the whole row, which could undo a ban, and has no limits."""
        return passwords.change(request)

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, dashboard(request) | (extra_context or {}))
