import codecs
import csv

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.tournaments.rendering.spreadsheet import result_rows
from games.tournaments.selectors.board import board_of
from games.tournaments.views.finding import tournament_at


@never_cache
@require_safe
def results(request: HttpRequest, code: str) -> HttpResponse:
    tournament = tournament_at(request, code)

    def replay_url(game_id: str) -> str:
        return request.build_absolute_uri(reverse("replay", kwargs={"game_id": game_id}))

    file_name = f"{slugify(tournament.name, allow_unicode=True) or 'tournament'}-results.csv"
    # Without the mark, Excel reads the file in a Western code page.
    response = HttpResponse(codecs.BOM_UTF8, content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    csv.writer(response).writerows(result_rows(board_of(tournament), replay_url))
    return response
