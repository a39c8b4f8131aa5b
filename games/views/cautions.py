"""What a form of house rules asks whenever it is changed: for warnings, and the likely length."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import MIN_PLAYERS
from games.engine.settings import RULESET_SETTINGS
from games.forms.house_rules import SIZES, HouseRulesForm
from games.forms.pace import PaceForm
from games.forms.terms import offered_at
from games.models import Ruleset
from games.views.lobby_buttons import lobby_at


@require_safe
def cautions(request: HttpRequest) -> HttpResponse:
    found = {}
    if chosen := _chosen(request):
        form = HouseRulesForm(chosen, request.GET)
        form.seats = _seats(request)
        found = form.cautions()
    by_setting = [(key, found.get(key)) for key in RULESET_SETTINGS]
    context = {"cautions": found.values(), "by_setting": by_setting}
    return render(request, "lobbies/parts/house_rules.html#cautions", context)


@require_safe
def length(request: HttpRequest) -> HttpResponse:
    players = _seats(request) or MIN_PLAYERS
    chosen = _chosen(request)
    found = PaceForm(chosen, request.GET).length(players) if chosen else None
    return render(request, "lobbies/parts/likely_length.html", {"length": found})


def _seats(request: HttpRequest) -> int | None:
    """The table's `size`, if the form has that field, or else `players`."""
    return SIZES.get(request.GET.get("size") or request.GET.get("players", ""))


def _chosen(request: HttpRequest) -> Ruleset | None:
    wanted = request.GET.get("ruleset")
    return next((one for one in _offered(request) if one.slug == wanted), None)


def _offered(request: HttpRequest) -> list[Ruleset]:
    """An open lobby has its own copy of its ruleset, which may have been edited since."""
    if request.user.is_authenticated and (code := request.GET.get("lobby")):
        return offered_at(lobby_at(request, code), request.user)[0]
    return list(Ruleset.objects.offered_to(request.user))
