from collections.abc import Iterable
from typing import NamedTuple

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.views.visitors import AuthenticatedRequest
from games.forms.history import HistoryFilter
from games.models import Ruleset, Seat
from games.selectors.history import Result, history_of, with_tables
from games.selectors.names import names_of
from games.views.paging import page_of

GAMES_A_PAGE = 20


class Played(NamedTuple):
    seat: Seat
    players: int
    opponents: list[tuple[str, Seat]]


@require_safe
@login_required
def history(request: AuthenticatedRequest) -> HttpResponse:
    form = HistoryFilter(request.GET)
    seats = history_of(request.user).filter(form.condition())
    page = page_of(with_tables(seats), request, GAMES_A_PAGE)
    context = {
        "form": form,
        "chosen": form.cleaned_data,
        "filtered": any(form.cleaned_data.values()),
        "page": page,
        "games": as_played(page.rows),
        "rulesets": _rulesets(page.rows, form.cleaned_data.get("ruleset")).items(),
        "results": Result.choices,
    }
    return render(request, "history/history.html", context)


def as_played(seats: Iterable[Seat]) -> list[Played]:
    return [_as_played(seat) for seat in seats]


def _as_played(seat: Seat) -> Played:
    table = list(seat.game.seats.all())
    named = zip(names_of(table), table, strict=True)
    return Played(seat, len(table), [(name, other) for name, other in named if other != seat])


def _rulesets(seats: Iterable[Seat], chosen: str | None) -> dict[str, str]:
    """Those on offer, and any retired one that is in sight."""
    names = dict(Ruleset.objects.filter(listed=True).values_list("slug", "name"))
    for seat in seats:
        names.setdefault(seat.game.ruleset_slug, seat.game.ruleset_name)
    if chosen:
        names.setdefault(chosen, chosen)
    return names
