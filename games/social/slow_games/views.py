import re

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.views.visitors import AuthenticatedRequest
from games.social.slow_games.actions import bookmarks
from games.social.slow_games.rendering import recap_of
from games.social.slow_games.selectors.games import slow_games
from games.social.slow_games.selectors.missed import lines_missed
from games.views.lobby_buttons import lobby_at


@require_POST
@login_required
def look(request: AuthenticatedRequest, code: str) -> HttpResponse:
    """A slow table on screen asks, and names the recaps that were `shown` and `read`."""
    lobby = lobby_at(request, code)
    key = re.fullmatch(r"(\w+)\.([0-9]{1,9})", request.POST.get("read", ""))
    unread = lines_missed(lobby, request.user.pk)
    missed = bookmarks.look(lobby, request.user, (key[1], int(key[2])) if key else None)
    recap = recap_of(missed) if missed else None
    waiting = [one for one in slow_games(request.user.pk) if one.your_turn]
    context = {
        "lobby": lobby,
        "unread": unread,
        "recap": recap,
        "recap_is_new": (recap.key if recap else "") != request.POST.get("shown", ""),
        "waiting": [one for one in waiting if one.game.id != lobby.game_id],
    }
    return render(request, "slow_games/look.html", context)
