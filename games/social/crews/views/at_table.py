"""What a lobby's page offers: keeping it as a crew, or joining the crew whose table it is."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.refusals import Refusal
from accounts.views.visitors import AuthenticatedRequest, login_required_to_post
from games.models import Lobby
from games.social.crews.actions import founding, members
from games.social.crews.forms import KeepForm
from games.social.crews.selectors.tables import role_at
from games.views.lobby_buttons import counts_as_done, from_htmx, lobby_at


@never_cache
@require_safe
def parts(request: HttpRequest, code: str) -> HttpResponse:
    return _parts(request, lobby_at(request, code), "crews/parts/at_table.html")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def keep(request: AuthenticatedRequest, code: str) -> HttpResponse:
    """In the lobby's dialog, or on a page of its own, to which a guest returns with an account."""
    lobby, status = lobby_at(request, code), 200
    form = KeepForm(request.POST if request.method == "POST" else None)
    if role_at(lobby, request.user.pk).state == "member":
        return _kept(request, lobby)
    founding.check_may_keep(lobby, request.user)
    if form.is_valid():
        try:
            with counts_as_done("already_kept"):
                founding.keep_lobby(lobby, request.user, form.cleaned_data["name"])
            return _kept(request, lobby_at(request, code))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    if from_htmx(request):
        return render(request, "crews/parts/keep_form.html", {"lobby": lobby, "form": form})
    return render(request, "crews/keep.html", {"lobby": lobby, "form": form}, status=status)


@require_POST
@login_required_to_post
def join(request: AuthenticatedRequest, code: str) -> HttpResponse:
    lobby = lobby_at(request, code)
    members.join_from_table(lobby, request.user)
    if from_htmx(request):
        return _parts(request, lobby, "crews/parts/at_table.html")
    return redirect(lobby)


def _kept(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    if from_htmx(request):
        return _parts(request, lobby, "crews/parts/kept.html")
    messages.success(request, _("This is now your crew’s table."))
    return redirect(lobby)


def _parts(request: HttpRequest, lobby: Lobby, template: str) -> HttpResponse:
    return render(request, template, {"lobby": lobby, "role": role_at(lobby, request.user.pk)})
