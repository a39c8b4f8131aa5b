from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.actions.personal_data import HANDLED_REPORTS_KEPT
from games.owner.selectors.site import load_settings


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "owner/about.html", {"site_settings": load_settings("about")})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "site_settings": load_settings("privacy"),
        "session_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "report_days": HANDLED_REPORTS_KEPT.days,
    }
    return render(request, "owner/privacy.html", context)


@require_safe
@cache_control(max_age=300)  # Some browsers ask for it with every page.
def manifest(request: HttpRequest) -> HttpResponse:
    name = load_settings().title
    small, large = (
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    )
    content = {
        "name": name,
        "short_name": name,
        "description": _("Bid, bluff and call, with friends or bots."),
        "id": "/",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#0d171b",
        "theme_color": "#0d171b",
        "icons": [small, large, large | {"purpose": "maskable"}],
    }
    return JsonResponse(content, content_type="application/manifest+json")
