"""How a view finds its tournament."""

from django.http import HttpRequest

from accounts.limits import visitor_address
from games.tournaments.actions.access import access_tournament
from games.tournaments.models import Tournament


def tournament_at(request: HttpRequest, code: str) -> Tournament:
    return access_tournament(code, request.user.pk, visitor_address(request))
