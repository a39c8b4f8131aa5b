"""The buttons of players and of the organiser. The page's socket shows what each has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.views.visitors import AuthenticatedRequest, View, login_required_to_post, next_url
from games.tournaments.actions import entering, organising
from games.tournaments.actions.access import check_runs
from games.tournaments.models import Tournament
from games.tournaments.views.finding import tournament_at
from games.views.lobby_buttons import counts_as_done, from_htmx


def tournament_button(press: Callable[..., None]) -> View:
    """A tap that comes after the end needs no refusal, since the page is about to show the end."""

    @require_POST
    @login_required_to_post
    @wraps(press)
    def view(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        tournament = tournament_at(request, code)
        with counts_as_done("over"):
            press(request, tournament, **kwargs)
        if from_htmx(request):
            return HttpResponse(status=204)
        return HttpResponseRedirect(next_url(request) or tournament.get_absolute_url())

    return view


@tournament_button
def sit_out(request: AuthenticatedRequest, tournament: Tournament) -> None:
    if not _is_stale(request, tournament):
        entering.sit_out(tournament, request.user)


@tournament_button
def leave(request: AuthenticatedRequest, tournament: Tournament) -> None:
    entering.leave(tournament, request.user)


@tournament_button
def start(request: AuthenticatedRequest, tournament: Tournament) -> None:
    with counts_as_done("already_started"):
        organising.start(tournament, request.user)


@tournament_button
def pause(request: AuthenticatedRequest, tournament: Tournament) -> None:
    organising.pause(tournament, request.user)


@tournament_button
def resume(request: AuthenticatedRequest, tournament: Tournament) -> None:
    check_runs(tournament, request.user)
    if not _is_stale(request, tournament):
        organising.resume(tournament, request.user)


@tournament_button
def call_time(request: AuthenticatedRequest, tournament: Tournament, game_id: str) -> None:
    organising.call_time(tournament, request.user, game_id)


@tournament_button
def remove(request: AuthenticatedRequest, tournament: Tournament, entrant_id: int) -> None:
    organising.remove(tournament, request.user, entrant_id)


@tournament_button
def readmit(request: AuthenticatedRequest, tournament: Tournament, entrant_id: int) -> None:
    organising.readmit(tournament, request.user, entrant_id)


@tournament_button
def end(request: AuthenticatedRequest, tournament: Tournament) -> None:
    check_runs(tournament, request.user)
    if tournament.running and _is_stale(request, tournament):
        messages.info(request, _("A round began meanwhile, so the tournament was not ended."))
    else:
        organising.end_early(tournament, request.user)


def _is_stale(request: HttpRequest, tournament: Tournament) -> bool:
    """Whether the button was drawn in an earlier round, when it meant something else."""
    now = str(tournament.round)
    return request.GET.get("seen", now) != now
