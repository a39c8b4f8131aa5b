"""Holds each request until its lane has room, and answers 503 for what cannot be done just now."""

import logging
import sys
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views import defaults

from games.failures import DATABASE_DOWN
from games.lanes import PLAY
from games.lanes.lane import Busy
from games.lanes.lull import give_way
from games.lanes.routes import lane_of

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5


class LaneMiddleware:
    """It goes above any middleware that uses the database."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith(settings.STATIC_URL):
            return HttpResponseNotFound()  # No such file, and the other files are waiting for it.
        try:
            with (lane := lane_of(request)).entered_or_busy():
                if lane is not PLAY:
                    give_way()
                return self.get_response(request)
        except Busy:
            return unavailable(request, _("The site is very busy just now."), retry=True)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return database_down(request, error) if isinstance(error, DATABASE_DOWN) else None


def server_error(request: HttpRequest) -> HttpResponse:
    """The database can also fail outside a view: in saving a session, or in drawing a 404."""
    if isinstance(error := sys.exception(), DATABASE_DOWN):
        return database_down(request, error)
    return defaults.server_error(request)


def database_down(request: HttpRequest, error: object) -> HttpResponse:
    logger.warning("The database failed in %s: %s", request.path, error)
    message = _("The site cannot reach its database. Try again shortly.")
    return unavailable(request, message, retry=request.method in ("GET", "HEAD"))


def unavailable(request: HttpRequest, message: str, *, retry: bool) -> HttpResponse:
    """`retry` says that nothing was done, so the same request is safe to send again unasked."""
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = JsonResponse({"error": "unavailable", "message": message}, status=503)
    elif "HX-Request" in request.headers:
        response = HttpResponse(message, content_type="text/plain; charset=utf-8", status=503)
    else:
        response = HttpResponse(_page(request, message, retry=retry), status=503)
    if retry:
        response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response


def _page(request: HttpRequest, message: str, *, retry: bool) -> str:
    """It keeps what was typed. It adds no CSRF token, so a forged form is no better for it."""
    posted = request.method == "POST"
    context = {
        "message": message,
        "posted": posted,
        "fields": (request.POST if posted else request.GET).lists(),
        "retry_seconds": retry and RETRY_SECONDS,
    }
    return render_to_string("503.html", context)  # With no request, it reads no session.
