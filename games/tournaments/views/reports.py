"""Reporting a tournament's name, or a player's."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.refusals import NotFound, Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.actions import chat
from games.tournaments.actions import moderation
from games.tournaments.forms.reports import ReportForm
from games.tournaments.models import Tournament
from games.tournaments.selectors.board import board_of
from games.tournaments.views.finding import tournament_at


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
@login_required
def report(request: AuthenticatedRequest, code: str) -> HttpResponse:
    tournament = tournament_at(request, code)
    data = request.POST if request.method == "POST" else None
    form = ReportForm(data, board_of(tournament), request.user.pk)
    if form.is_valid():
        try:
            _send(request.user, tournament, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Thank you. The moderators have your report."))
            return redirect(tournament)
    return render(request, "tournaments/report.html", {"tournament": tournament, "form": form})


def _send(reporter: User, tournament: Tournament, player: int | None, note: str) -> None:
    if player is None:
        moderation.report_name(reporter, tournament, note)
    elif accused := User.objects.filter(pk=player).first():
        chat.report_name(reporter, accused, note)
    else:
        raise NotFound(_("There is no such player."))
