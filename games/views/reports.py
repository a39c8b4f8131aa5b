"""Reporting a name or a chat line: in a lobby's dialog, or on a page of its own."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.refusals import NotFound, Refusal
from accounts.views.visitors import AuthenticatedRequest, next_url
from games.actions import chat
from games.forms.reports import ReportLineForm, ReportNameForm
from games.models import ChatLine, Lobby, Report
from games.views.lobby_buttons import from_htmx, lobby_at


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def report_name(request: AuthenticatedRequest, user_id: int) -> HttpResponse:
    accused = User.objects.filter(pk=user_id).first()
    if accused is None or accused.is_deleted:
        raise NotFound(_("There is no such player."))
    back = next_url(request) or "/"
    own = Lobby.objects.filter(members__user=request.user)
    lobby = next((lobby for lobby in own if lobby.get_absolute_url() == back), None)
    return _report_form(request, accused, lobby, None, back)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def report_line(request: AuthenticatedRequest, code: str, line_id: int) -> HttpResponse:
    lobby = lobby_at(request, code)
    line = lobby.chat.select_related("user").filter(pk=line_id).first()
    if line is None:
        raise NotFound(_("That line is no longer in the chat."))
    return _report_form(request, line.user, lobby, line, back=lobby.get_absolute_url())


def _report_form(
    request: AuthenticatedRequest,
    accused: User,
    lobby: Lobby | None,
    line: ChatLine | None,
    back: str,
) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = ReportLineForm(data) if line else ReportNameForm(data)
    sent = None
    if form.is_valid():
        try:
            if line and form.cleaned_data["subject"] == Report.Subject.CHAT:
                sent = chat.report_line(request.user, line, form.cleaned_data["note"])
            else:
                sent = chat.report_name(request.user, accused, form.cleaned_data["note"], lobby)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {"accused": accused, "line": line, "form": form, "sent": sent, "back": back}
    template = "lobbies/parts/complaint.html" if from_htmx(request) else "lobbies/report.html"
    return render(request, template, context)
