"""The host's buttons."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.refusals import Forbidden, Refusal
from accounts.views.visitors import AuthenticatedRequest
from games.actions import hosting, refereeing, starting
from games.forms.terms import ChangeTermsForm
from games.models import Lobby
from games.views.lobby_buttons import (
    changed,
    counts_as_done,
    from_htmx,
    lobby_at,
    lobby_button,
)


@lobby_button
def start(request: AuthenticatedRequest, lobby: Lobby) -> Lobby:
    with counts_as_done("already_started"):
        starting.start_game(lobby, request.user)
    return lobby


@lobby_button
def add_bot(request: AuthenticatedRequest, lobby: Lobby) -> Lobby:
    return hosting.add_bot(lobby, request.user, request.POST.get("level", ""), *_seen(request)[:1])


@lobby_button
def shuffle(request: AuthenticatedRequest, lobby: Lobby) -> Lobby:
    return hosting.shuffle_members(lobby, request.user, _seen(request))


@lobby_button
def resize(request: AuthenticatedRequest, lobby: Lobby) -> Lobby:
    size = _whole_number(request, "size", _("The size must be a whole number."))
    return hosting.resize(lobby, request.user, size)


@lobby_button
def move(request: AuthenticatedRequest, lobby: Lobby, member_id: int) -> Lobby:
    places = _whole_number(request, "places", _("The places must be a whole number."))
    return hosting.move_member(lobby, request.user, member_id, places, *_seen(request)[:1])


@lobby_button
def remove(request: AuthenticatedRequest, lobby: Lobby, member_id: int) -> Lobby:
    return hosting.remove_member(lobby, request.user, member_id)


@lobby_button
def readmit(request: AuthenticatedRequest, lobby: Lobby, user_id: int) -> Lobby:
    return hosting.readmit(lobby, request.user, user_id)


@lobby_button
def drop_absent(request: AuthenticatedRequest, lobby: Lobby, seat: int) -> Lobby:
    refereeing.drop_absent(lobby.game_id or "", request.user.pk, seat)
    return lobby


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def change_terms(request: AuthenticatedRequest, code: str) -> HttpResponse:
    lobby = lobby_at(request, code)
    if lobby.host_id != request.user.pk:
        raise Forbidden(_("Only the host can change the rules."), "not_host")
    if lobby.traits.one_phone:
        return redirect("one_phone_change", lobby.code)
    form = ChangeTermsForm(request.user, lobby, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return changed(request, hosting.change_terms(lobby, request.user, **form.terms()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    template = "lobbies/parts/terms_form.html" if from_htmx(request) else "lobbies/terms.html"
    return render(request, template, {"form": form, "lobby": lobby})


def _seen(request: AuthenticatedRequest) -> list[int]:
    """The numbers by which a button says what its page showed, if it does."""
    try:
        return [int(number) for number in request.POST.getlist("seen")]
    except ValueError:
        raise Refusal(_("That button is out of date. Reload the page."), "malformed") from None


def _whole_number(request: AuthenticatedRequest, field: str, refusal: str) -> int:
    try:
        return int(forms.IntegerField().clean(request.POST.get(field)))
    except forms.ValidationError:
        raise Refusal(refusal, "malformed") from None
