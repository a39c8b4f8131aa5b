"""Any member's buttons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.views.visitors import AuthenticatedRequest, login_required_to_post
from games.social.buttons import go_to
from games.social.crews.actions import calling, founding, leaving, members, owning
from games.social.crews.actions.access import access_own_crew
from games.social.crews.models import Crew
from games.social.crews.selectors.crews import open_tables
from games.social.crews.views.buttons import crew_button


@never_cache
@require_safe
@login_required
def find(request: AuthenticatedRequest, crew_id: int) -> HttpResponse:
    return redirect(access_own_crew(crew_id, request.user.pk))


@require_POST
@login_required_to_post
def accept(request: AuthenticatedRequest, crew_id: int) -> HttpResponse:
    crew = members.accept_offer(crew_id, request.user)
    messages.success(request, _("Welcome to the crew."))
    own_table = open_tables(crew).filter(members__user=request.user).first()
    return go_to(request, (own_table or crew).get_absolute_url())


@crew_button
def see(request: AuthenticatedRequest, crew: Crew) -> str:
    founding.take_news_back(crew, request.user)
    return crew.get_absolute_url()


@crew_button
def call(request: AuthenticatedRequest, crew: Crew) -> str:
    table, why_not = calling.call_crew(crew, request.user)
    if why_not:
        messages.info(request, why_not)
    else:
        messages.success(request, _("The crew has been called."))
    return table.get_absolute_url()


@crew_button
def leave(request: AuthenticatedRequest, crew: Crew) -> str:
    leaving.leave_crew(crew, request.user)
    messages.success(request, _("You have left the crew."))
    return reverse("crews")


@crew_button
def take_over(request: AuthenticatedRequest, crew: Crew) -> str:
    owning.take_over(crew, request.user)
    messages.success(request, _("You now own this crew."))
    return crew.get_absolute_url()
