"""A tournament's page, and joining from it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from games.tournaments.actions import entering
from games.tournaments.models import Tournament
from games.tournaments.views.finding import tournament_at


@never_cache
@require_safe
def tournament(request: HttpRequest, code: str) -> HttpResponse:
    found = tournament_at(request, code)
    return _page(request, found) if code == found.code else redirect(found)


@never_cache
@require_POST
@acts_once
def join(request: HttpRequest, code: str) -> HttpResponse:
    """A visitor who sends no nickname is led to the page, which asks for one."""
    found = tournament_at(request, code)
    try:
        if isinstance(request.user, User):
            entering.join(found, request.user)
        elif "nickname" in request.POST:
            entering.join_as_guest(request, found, request.POST["nickname"])
    except Refusal as refusal:
        return _page(request, found, refusal)
    return redirect(found)


def _page(request: HttpRequest, found: Tournament, refusal: Refusal | None = None) -> HttpResponse:
    context = {"tournament": found, "refusal": refusal}
    status = refusal.status if refusal else 200
    return render(request, "tournaments/tournament.html", context, status=status)
