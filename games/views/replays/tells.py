"""A person's tells, which only they see."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.views.visitors import AuthenticatedRequest
from games.actions.tells import tally_games
from games.review.tells import tells
from games.selectors.careers import GAMES_COUNTED
from games.selectors.history import results_of


def tells_context(user: User) -> dict[str, Any]:
    """For replays/tells.html, which keeps asking for itself while any games are uncounted."""
    tallies = list(results_of(user).values_list("tells", flat=True)[:GAMES_COUNTED])
    return {"tells": tells(filter(None, tallies)), "uncounted": tallies.count(None)}


@require_safe
@login_required
def own_tells(request: AuthenticatedRequest) -> HttpResponse:
    tally_games(request.user)
    return render(request, "replays/tells.html", tells_context(request.user))
