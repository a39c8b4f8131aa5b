"""Sending a challenge, waiting on it, and answering it."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRedirect

from accounts.refusals import NotFound, Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.access import access_challenge
from games.social.friends.actions.challenges import decline_challenge, send_challenge
from games.social.friends.forms import ChallengeForm
from games.social.friends.rendering import challenge_part
from games.social.friends.selectors.challenges import open_challenges
from games.social.friends.selectors.people import player_named
from games.social.friends.views.answers import button, live, offers_an_account
from games.social.live import LivePart
from games.views.lobby_buttons import counts_as_done


@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
@offers_an_account
def new_challenge(request: AuthenticatedRequest, name: str) -> HttpResponse:
    opponent, status = player_named(name), 200
    if opponent == request.user:
        return redirect("friends")
    form = ChallengeForm(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(send_challenge(request.user, opponent, **form.terms()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    between = open_challenges(request.user).of(opponent.pk)
    context = {"opponent": opponent, "form": form, "between": between}
    return render(request, "friends/new_challenge.html", context, status=status)


@require_safe
@offers_an_account
def challenge(request: AuthenticatedRequest, challenge_id: str) -> HttpResponse:
    found = access_challenge(request.user, challenge_id)
    if found.table_path:
        return redirect(found.table_path)
    other = found.other_than(request.user)
    context = {"challenge": found, "other": other, "status": challenge_part(request.user, found)}
    return render(request, "friends/challenge.html", context)


@live
def status(request: AuthenticatedRequest, challenge_id: str) -> LivePart | HttpResponse:
    try:
        found = access_challenge(request.user, challenge_id)
    except NotFound:  # It has gone, as with the other person's account.
        return render(request, "friends/parts/challenge_status.html#gone", status=HTMX_STOP_POLLING)
    if found.table_path:
        return HttpResponseClientRedirect(found.table_path)
    return challenge_part(request.user, found)


@button
def accept(request: AuthenticatedRequest, challenge_id: str) -> str:
    return accept_challenge(request.user, challenge_id).table_path


@button
def decline(request: AuthenticatedRequest, challenge_id: str) -> str:
    """Someone who was just too late to withdraw is taken to the game."""
    with counts_as_done("accepted"):
        decline_challenge(request.user, challenge_id)
    return access_challenge(request.user, challenge_id).table_path
