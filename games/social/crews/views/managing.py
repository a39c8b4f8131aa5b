"""The owner's pages and buttons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.refusals import Refusal
from accounts.views.visitors import AuthenticatedRequest
from games.social.crews.actions import owning
from games.social.crews.actions.access import access_own_crew
from games.social.crews.actions.holding import check_owner
from games.social.crews.forms import CrewTermsForm, NameForm
from games.social.crews.models import Crew
from games.social.crews.selectors.crews import mates_of, terms_of
from games.social.crews.views.buttons import crew_button


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def manage(request: AuthenticatedRequest, crew_id: int) -> HttpResponse:
    """Its own form is the name's."""
    crew = _owned(request, crew_id)
    form = NameForm(request.POST or None, initial={"name": crew.name})
    if form.is_valid():
        try:
            owning.rename(crew, request.user, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.message)
        else:
            messages.success(request, _("The crew’s name is saved."))
            return redirect("manage_crew", crew.pk)
    context = {"crew": crew, "form": form, "terms": terms_of(crew), "mates": mates_of(crew)}
    return render(request, "crews/manage.html", context | {"removed": crew.removed.order_by("pk")})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def change_terms(request: AuthenticatedRequest, crew_id: int) -> HttpResponse:
    crew = _owned(request, crew_id)
    form = CrewTermsForm(request.user, crew, request.POST or None)
    if form.is_valid():
        try:
            table_has_them = owning.change_terms(crew, request.user, **form.terms())
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("The crew’s rules are saved."))
            if not table_has_them:
                note = _("The open table keeps its own. Its host can change them between games.")
                messages.info(request, note)
            return redirect(crew)
    return render(request, "crews/terms.html", {"crew": crew, "form": form})


@crew_button
def change_link(request: AuthenticatedRequest, crew: Crew) -> str:
    owning.change_link(crew, request.user, request.POST.get("seen", crew.code))
    messages.success(request, _("The crew has a new link. The old one no longer works."))
    return reverse("own_crew", args=[crew.pk])


@crew_button
def remove(request: AuthenticatedRequest, crew: Crew, user_id: int) -> str:
    owning.remove_member(crew, request.user, user_id)
    messages.success(request, _("They have been removed."))
    return reverse("manage_crew", args=[crew.pk])


@crew_button
def readmit(request: AuthenticatedRequest, crew: Crew, user_id: int) -> str:
    owning.readmit(crew, request.user, user_id)
    messages.success(request, _("They can join again by the crew’s link."))
    return reverse("manage_crew", args=[crew.pk])


@crew_button
def hand_on(request: AuthenticatedRequest, crew: Crew, user_id: int) -> str:
    owning.hand_on(crew, request.user, user_id)
    messages.success(request, _("The crew has a new owner."))
    return crew.get_absolute_url()


@crew_button
def disband(request: AuthenticatedRequest, crew: Crew) -> str:
    owning.disband(crew, request.user)
    messages.success(request, _("The crew has been disbanded."))
    return reverse("crews")


def _owned(request: AuthenticatedRequest, crew_id: int) -> Crew:
    crew = access_own_crew(crew_id, request.user.pk)
    check_owner(crew, request.user)
    return crew
