"""How a view finds its lobby, and how it answers a button on that lobby's page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.limits import visitor_address
from accounts.refusals import Conflict, Forbidden
from accounts.views.visitors import View
from games.actions.access import access_lobby
from games.models import Lobby


def lobby_at(request: HttpRequest, code: str) -> Lobby:
    return access_lobby(code, request.user.pk, visitor_address(request))


def lobby_button(press: Callable[..., Lobby]) -> View:
    """A POST that changes a lobby. It renders nothing, since the sockets show the change."""

    @require_POST
    @wraps(press)
    def view(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        lobby = lobby_at(request, code)
        if not request.user.is_authenticated:
            raise Forbidden(_("You are only watching. Take a seat to join in."), "not_seated")
        return changed(request, press(request, lobby, **kwargs))

    return view


@contextmanager
def counts_as_done(code: str) -> Iterator[None]:
    """For the refusal that a second tap meets, since the first has done what the button says."""
    try:
        yield
    except Conflict as conflict:
        if conflict.code != code:
            raise


def changed(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    return HttpResponse(status=204) if from_htmx(request) else redirect(lobby)


def from_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers
