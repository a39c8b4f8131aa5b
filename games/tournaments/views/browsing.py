"""Every player, and every table of a round. The live page shows only a part of each."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.refusals import NotFound
from games.tournaments.models import Entrant
from games.tournaments.rendering.lines import lines_of
from games.tournaments.rendering.page.tables import by_place, rounds_of
from games.tournaments.selectors.board import board_of
from games.tournaments.selectors.positions import positions
from games.tournaments.selectors.searching import Search
from games.tournaments.views.finding import tournament_at

PLAYERS_ON_A_PAGE = 64
TABLES_ON_A_PAGE = 32


@never_cache
@require_safe
def players(request: HttpRequest, code: str) -> HttpResponse:
    tournament = tournament_at(request, code)
    board, search = board_of(tournament), Search(request.GET.get("q", ""))
    where = positions(board)
    rows = [(row, where[row.player.user_id]) for row in lines_of(board)]
    found = [(row, at) for row, at in rows if search.finds(row.player, at.heat)]
    context = {
        "tournament": tournament,
        "runs": tournament.run_by(request.user) and not tournament.over,
        "search": search,
        "placed": board.has_places,
        "page": Paginator(found, PLAYERS_ON_A_PAGE).get_page(request.GET.get("page")),
        "removed": [
            player
            for player in board.players
            if player.status == Entrant.Status.REMOVED and search.finds(player)
        ],
    }
    return render(request, "tournaments/players.html", context)


@never_cache
@require_safe
def tables(request: HttpRequest, code: str, round_number: int) -> HttpResponse:
    tournament = tournament_at(request, code)
    rounds, search = rounds_of(board_of(tournament)), Search(request.GET.get("q", ""))
    if not 1 <= round_number <= len(rounds):
        raise NotFound(_("That round has not been played."))
    shown = rounds[round_number - 1]
    found = [h for h in shown.heats if any(search.finds(c.player, h) for c in h.chairs)]
    page = Paginator(found, TABLES_ON_A_PAGE).get_page(request.GET.get("page"))
    byes = tuple(filter(search.finds, shown.byes))
    context = {
        "tournament": tournament,
        "code": tournament.code,
        "runs": tournament.run_by(request.user),
        "search": search,
        "rounds": rounds,
        "round": shown._replace(heats=by_place(page), byes=byes),
        "page": page,
    }
    return render(request, "tournaments/round.html", context)
