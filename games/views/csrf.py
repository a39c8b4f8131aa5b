"""Says why a form was refused. Often the cause is a proxy, and no visitor can put it right."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.http.request import split_domain_port
from django.middleware import csrf
from django.template.loader import render_to_string

from accounts.views.repeats import answer_to_stale_copy


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = _cause(request, reason)
    if cause == "stale" and (answer := answer_to_stale_copy(request)):
        return answer
    context = {
        "cause": cause,
        "origin": request.headers.get("Origin"),
        "host": request.get_host(),
        "domain": split_domain_port(request.get_host())[0],
        "compose": settings.COMPOSE_SERVICE,
    }
    # Given the request, the page would set a new token, and so let another site spoil open forms.
    return HttpResponseForbidden(render_to_string("403_csrf.html", context))


def _cause(request: HttpRequest, reason: str) -> str:
    origin = request.headers.get("Origin")
    if reason == csrf.REASON_BAD_ORIGIN % origin:
        return _cause_of_bad_origin(request)
    if reason == csrf.REASON_NO_CSRF_COOKIE:
        return "no_cookie"
    if reason.startswith("Referer checking failed"):
        return "no_source"
    return "stale"


def _cause_of_bad_origin(request: HttpRequest) -> str:
    # Browsers send Sec-Fetch-Site only over HTTPS and to localhost. Proxies leave it as it is.
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        return "other_site"
    host = request.headers["Origin"].partition("://")[2]
    if not host:
        return "no_source"
    if host != request.get_host():
        return "changed_host"
    return "wrong_scheme" if settings.TRUSTED_PROXIES else "unknown_proxy"
