"""Your crews, and starting one from nothing."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.social.crews.actions.founding import start_crew
from games.social.crews.forms import NewCrewForm
from games.social.crews.selectors.crews import crews_of


@never_cache
@require_safe
def own_crews(request: HttpRequest) -> HttpResponse:
    rows = crews_of(request.user.pk) if request.user.pk else []
    return render(request, "crews/crews.html", {"rows": rows})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
@login_required
def new_crew(request: AuthenticatedRequest) -> HttpResponse:
    if request.user.is_guest:
        status = 403 if request.method == "POST" else 200
        return render(request, "crews/new_as_guest.html", status=status)
    form, status = NewCrewForm(request.user, request.POST or None), 200
    if form.is_valid():
        try:
            return redirect(start_crew(request.user, **form.terms()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    return render(request, "crews/new.html", {"form": form}, status=status)
