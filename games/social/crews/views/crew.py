"""A crew's page, as its link shows it."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from accounts.limits import visitor_address
from accounts.models import User
from accounts.refusals import NotFound, Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.forms.reports import ReportNameForm
from games.social.crews.actions import members, moderation
from games.social.crews.actions.access import access_crew, access_own_crew
from games.social.crews.models import Crew
from games.social.crews.rendering import gone_part, results_part, table_part
from games.social.crews.selectors.crews import Mate, mates_of, terms_of
from games.social.live import LivePart
from games.views.invitations import invitation_to


@never_cache
@require_safe
def page(request: HttpRequest, crew_code: str) -> HttpResponse:
    crew = _crew_at(request, crew_code)
    return _page(request, crew) if crew_code == crew.code else redirect(crew)


@never_cache
@require_POST
@acts_once
def join(request: HttpRequest, crew_code: str) -> HttpResponse:
    crew = _crew_at(request, crew_code)
    try:
        if isinstance(request.user, User):
            members.join_crew(crew, request.user)
        else:
            members.join_as_guest(request, crew, request.POST.get("nickname", ""))
    except Refusal as refusal:
        return _page(request, crew, refusal)
    messages.success(request, _("Welcome to the crew."))
    return redirect(crew)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
@login_required
def report(request: AuthenticatedRequest, crew_code: str) -> HttpResponse:
    crew = _crew_at(request, crew_code)
    form = ReportNameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            moderation.report_name(request.user, crew, form.cleaned_data["note"])
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Thank you. The moderators have your report."))
            return redirect(crew)
    return render(request, "crews/report.html", {"crew": crew, "form": form})


@never_cache
@require_safe
def table(request: HttpRequest, crew_id: int) -> HttpResponse:
    user_id = request.user.pk or 0
    try:
        crew = access_own_crew(crew_id, user_id)
    except NotFound:
        response = gone_part(request.path, says_so=True).answer(request)
        response.status_code = HTMX_STOP_POLLING
        return response
    return table_part(crew, user_id).answer(request)


@never_cache
@require_safe
def results(request: HttpRequest, crew_id: int) -> HttpResponse:
    try:
        crew = access_own_crew(crew_id, request.user.pk or 0)
    except NotFound:
        return gone_part(request.path, says_so=False).answer(request)
    return _results(request, crew, mates_of(crew)).answer(request)


def _crew_at(request: HttpRequest, code: str) -> Crew:
    return access_crew(code, request.user.pk, visitor_address(request))


def _page(request: HttpRequest, crew: Crew, refusal: Refusal | None = None) -> HttpResponse:
    mates, user_id = mates_of(crew), request.user.pk
    context: dict[str, Any] = {"crew": crew, "terms": terms_of(crew), "mates": mates}
    if user_id and any(mate.user_id == user_id for mate in mates):
        context["table"] = table_part(crew, user_id)
        context["results"] = _results(request, crew, mates)
        context["invitation"] = invitation_to(request, crew)
        return render(request, "crews/crew.html", context)
    context |= {
        "removed": bool(user_id) and crew.removed.filter(pk=user_id).exists(),
        "refusal": refusal,
        "nickname": request.POST.get("nickname", ""),
    }
    return render(request, "crews/door.html", context, status=refusal.status if refusal else 200)


def _results(request: HttpRequest, crew: Crew, mates: list[Mate]) -> LivePart:
    all_time = request.GET.get("period") == "all"
    return results_part(crew, mates, request.user.pk or 0, all_time=all_time)
