"""The set-up form, for a new tournament and for one that has not started."""

from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.tournaments.actions import setting_up
from games.tournaments.forms.setting_up import TournamentForm
from games.tournaments.models import Tournament
from games.tournaments.views.finding import tournament_at


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def new(request: HttpRequest) -> HttpResponse:
    if not isinstance(user := request.user, User) or user.is_guest:
        status = 403 if request.method == "POST" else 200
        return render(request, "tournaments/setup/needs_account.html", status=status)
    form = TournamentForm(user, request.POST or None)
    save = partial(setting_up.open_tournament, user)
    return _save_or_show(request, form, save, "tournaments/setup/new.html")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def change(request: AuthenticatedRequest, code: str) -> HttpResponse:
    tournament = tournament_at(request, code)
    setting_up.check_may_change(tournament, request.user)
    programs = tournament.entrants.admitted().filter(program=True)
    return _save_or_show(
        request,
        TournamentForm(request.user, request.POST or None, tournament),
        partial(setting_up.change_tournament, tournament, request.user),
        "tournaments/setup/change.html",
        tournament=tournament,
        programs_entered=programs.count(),
    )


@require_safe
@login_required
def length(request: AuthenticatedRequest) -> HttpResponse:
    """The form asks whenever it is changed. A tournament has its own copy of its ruleset."""
    code = request.GET.get("tournament")
    form = TournamentForm(request.user, request.GET, tournament_at(request, code) if code else None)
    return render(request, "tournaments/setup/length.html", {"form": form})


def _save_or_show(
    request: HttpRequest,
    form: TournamentForm,
    save: Callable[..., Tournament],
    template: str,
    **context: object,
) -> HttpResponse:
    status = 200
    if form.is_valid():
        try:
            return redirect(save(**form.terms()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    return render(request, template, {"form": form, **context}, status=status)
