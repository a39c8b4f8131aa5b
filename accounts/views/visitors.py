"""Who is asking, and where they were going."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Forbidden

View = Callable[..., HttpResponse]

# Coming back to a POST-only address after logging in would be a GET, and fail.
login_required_to_post = login_required(redirect_field_name=None)


class AuthenticatedRequest(HttpRequest):
    user: User


def is_guest(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_guest


def is_registered(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and not request.user.is_guest


def registered_only(view: View) -> View:
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not is_registered(request):
            raise Forbidden(_("Guests have no password or email. Sign up first."))
        return view(request, **kwargs)

    return guarded


def next_url(request: HttpRequest) -> str:
    """Where the visitor was going, if that is on this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(url, request.get_host(), request.is_secure())
    return url if is_ours else ""
