from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.tournaments.models import Tournament
from games.tournaments.selectors.lists import own_tournaments, recently_finished, with_players
from games.views.paging import page_of

A_PAGE = 20
MOST_FINISHED = 10


@never_cache
@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    """A page's number counts through both the reader's own and the rest that are to come."""
    own = own_tournaments(request.user.pk) if request.user.pk else Tournament.objects.none()
    yours = page_of(with_players(own), request, A_PAGE)
    coming = page_of(with_players(Tournament.objects.listed().exclude(pk__in=own)), request, A_PAGE)
    finished = with_players(recently_finished().exclude(pk__in=own))
    context = {
        "own": yours.rows,
        "coming": coming.rows,
        "finished": [] if coming.has_previous else finished[:MOST_FINISHED],
        "page": yours if yours.has_next else coming,
    }
    return render(request, "tournaments/list/tournaments.html", context)
