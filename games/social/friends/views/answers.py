"""How this app's views turn a guest away, answer a button, and keep a part of a page fresh."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from accounts.views.visitors import (
    AuthenticatedRequest,
    View,
    is_registered,
    login_required_to_post,
)
from games.social.buttons import go_to
from games.social.friends.actions.pairs import check_has_account
from games.social.live import LivePart, no_swap
from games.views.lobby_buttons import from_htmx


def offers_an_account(page: View) -> View:
    """A visitor or a guest is offered one instead, and then led back to this page."""

    @never_cache
    @wraps(page)
    def view(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if is_registered(request):
            return page(request, **kwargs)
        status = 403 if request.method == "POST" else 200
        return render(request, "friends/needs_account.html", status=status)

    return view


def needs_account(post: View) -> View:
    @require_POST
    @login_required_to_post
    @wraps(post)
    def view(request: AuthenticatedRequest, **kwargs: Any) -> HttpResponse:
        check_has_account(request.user)
        return post(request, **kwargs)

    return view


def button(press: Callable[..., str | None]) -> View:
    """It leads to the address that `press` returns. With none, the page's live parts refresh."""

    @needs_account
    @wraps(press)
    def view(request: AuthenticatedRequest, **kwargs: Any) -> HttpResponse:
        url = press(request, **kwargs)
        if url or not from_htmx(request):
            return go_to(request, url or reverse("friends"))
        return trigger_client_event(no_swap(), "own:changed")

    return view


def live(draw: Callable[..., LivePart | HttpResponse]) -> View:
    @never_cache
    @require_safe
    @login_required
    @wraps(draw)
    def view(request: AuthenticatedRequest, **kwargs: Any) -> HttpResponse:
        part = draw(request, **kwargs)
        return part.answer(request) if isinstance(part, LivePart) else part

    return view
