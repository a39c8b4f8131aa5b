"""A guest's link to another browser: the page that makes it, and the one that it leads to."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import actions
from accounts.refusals import Forbidden, NotFound
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest, next_url


@never_cache
@require_safe
@login_required
def make_link(request: AuthenticatedRequest) -> HttpResponse:
    if not request.user.is_guest:
        raise Forbidden(_("You have an account, so log in to it in the other browser."))
    destination = next_url(request)
    path = reverse(
        "follow_transfer",
        args=[actions.transfer_token(request.user)],
        query={"next": destination} if destination else None,
    )
    context = {"link": request.build_absolute_uri(path), "next": destination}
    return render(request, "accounts/transfer.html", context)


@never_cache
@acts_once
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a tap, since chat apps open the links that are pasted into them."""
    try:
        if request.method == "POST":
            actions.transfer_guest(request, token)
            return HttpResponseRedirect(next_url(request) or settings.LOGIN_REDIRECT_URL)
        context = {"guest": actions.guest_for_transfer(token), "next": next_url(request)}
    except NotFound as refusal:
        context = {"problem": refusal.message}
    return render(request, "accounts/follow_transfer.html", context)
