from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.views.visitors import AuthenticatedRequest, login_required_to_post
from games.models import Game
from games.social.buttons import go_to
from games.social.rematches.actions import answers
from games.social.rematches.actions.access import access_ended_game
from games.social.rematches.rendering import panel_context
from games.social.rematches.selectors.offers import load_offer
from games.views.lobby_buttons import from_htmx


@never_cache
@require_safe
@login_required
def panel(request: AuthenticatedRequest, game_id: str) -> HttpResponse:
    game = access_ended_game(game_id, request.user)
    if not from_htmx(request):
        return redirect(_table_url(game))
    offer = load_offer(game)
    if offer.next_game_id:  # The page's socket is about to show it.
        return HttpResponse(status=204)
    return render(request, "rematches/panel.html#state", panel_context(offer, request.user.pk))


@require_POST
@login_required_to_post
def agree(request: AuthenticatedRequest, game_id: str) -> HttpResponse:
    """A knock's button is on some other page, so it also leads to the table."""
    game = access_ended_game(game_id, request.user)
    answers.agree(game, request.user)
    if "knock" in request.POST:
        return go_to(request, _table_url(game))
    return _answered(request, game)


@require_POST
@login_required_to_post
def decline(request: AuthenticatedRequest, game_id: str) -> HttpResponse:
    game = access_ended_game(game_id, request.user)
    answers.decline(game, request.user)
    return _answered(request, game)


@require_POST
@login_required_to_post
def close_page(request: AuthenticatedRequest, game_id: str) -> HttpResponse:
    answers.close_page(access_ended_game(game_id, request.user), request.user)
    return HttpResponse(status=204)


def _answered(request: AuthenticatedRequest, game: Game) -> HttpResponse:
    """It renders nothing, since the sockets show the change."""
    return HttpResponse(status=204) if from_htmx(request) else redirect(_table_url(game))


def _table_url(game: Game) -> str:
    """A lobby is forgotten a day after it closes, which leaves the replay."""
    return (game.lobby or game).get_absolute_url()
