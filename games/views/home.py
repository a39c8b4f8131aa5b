from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.refusals import Refusal
from games.actions.lobby_limits import MAX_LOBBIES_AT_ONCE
from games.models import Game, Lobby, Ruleset
from games.models.kinds import kinds_with
from games.rendering.room import home_regions
from games.selectors.home import load_home
from games.views.lobby_buttons import lobby_at
from games.views.rules import headliners


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    rulesets = list(Ruleset.objects.offered_to(request.user))
    context = {
        "rulesets": rulesets,
        "headliners": headliners(rulesets),
        "yours": _lobbies_of(request.user.pk) if request.user.pk else [],
        "regions": home_regions(load_home()),
    }
    return render(request, "home/home.html", context)


@require_safe
def find_lobby(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    if not typed:
        return render(request, "home/join.html")
    _, is_link, path = typed.lower().partition("/lobbies/")
    try:
        return redirect(lobby_at(request, path.partition("/")[0] if is_link else typed))
    except Refusal as refusal:
        context = {"typed": typed, "refusal": refusal}
        return render(request, "home/join.html", context, status=refusal.status)


def _lobbies_of(user_id: int) -> list[Lobby]:
    """Running games first. A quick match or a practice table is left out once its game ends."""
    worth_returning_to = Q(kind__in=kinds_with("listed")) | Q(game__status=Game.Status.RUNNING)
    lobbies = Lobby.objects.filter(worth_returning_to, members__user_id=user_id).select_related(
        "game"
    )
    newest = lobbies.distinct().order_by("-pk")[:MAX_LOBBIES_AT_ONCE]
    return sorted(newest, key=lambda lobby: not lobby.playing)
