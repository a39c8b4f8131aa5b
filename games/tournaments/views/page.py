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
from games.tournaments.rendering.page import page_regions
from games.tournaments.selectors.board import board_of
from games.tournaments.views.finding import tournament_at
from games.views.invitations import invitation_to
from games.views.lobby_buttons import from_htmx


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
        if from_htmx(request):
            raise
        return _page(request, found, refusal)
    return HttpResponse(status=204) if from_htmx(request) else redirect(found)


def _page(request: HttpRequest, found: Tournament, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "tournament": found,
        "regions": page_regions(board_of(found), request.user),
        "invitation": invitation_to(request, found),
        "refusal": refusal,
        "nickname": request.POST.get("nickname", ""),
    }
    status = refusal.status if refusal else 200
    return render(request, "tournaments/tournament.html", context, status=status)
