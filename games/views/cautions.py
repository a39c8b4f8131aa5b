"""Warnings about the house rules on a form, which asks for them whenever it is changed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.forms.house_rules import HouseRulesForm
from games.forms.terms import offered_at
from games.models import Ruleset
from games.views.lobby_buttons import lobby_at


@require_safe
def cautions(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("ruleset")
    chosen = next((one for one in _offered(request) if one.slug == wanted), None)
    found = HouseRulesForm(chosen, request.GET).cautions() if chosen else []
    return render(request, "parts/cautions.html", {"cautions": found})


def _offered(request: HttpRequest) -> list[Ruleset]:
    """An open lobby has its own copy of its ruleset, which may have been edited since."""
    if request.user.is_authenticated and (code := request.GET.get("lobby")):
        return offered_at(lobby_at(request, code), request.user)[0]
    return list(Ruleset.objects.offered_to(request.user))
