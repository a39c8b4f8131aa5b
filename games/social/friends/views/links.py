"""Making, revoking and following a personal link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.social.friends.actions import links, requests
from games.social.friends.selectors.people import owner_of_link, preferences_of
from games.social.friends.selectors.relations import Relation, acquaintances_of
from games.social.friends.views.answers import needs_account
from games.social.friends.views.friends import say_how_it_stands
from games.views.lobby_buttons import from_htmx


@needs_account
def make_link(request: AuthenticatedRequest) -> HttpResponse:
    links.make_link(request.user)
    return _own_link(request)


@needs_account
def revoke_link(request: AuthenticatedRequest) -> HttpResponse:
    links.revoke_link(request.user)
    return _own_link(request)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def friend_link(request: HttpRequest, link: str) -> HttpResponse:
    owner, user = owner_of_link(link), request.user
    relation = Relation.STRANGER
    if isinstance(user, User) and not user.is_guest and user != owner:
        if request.method == "POST":
            say_how_it_stands(request, owner, requests.ask(user, owner))
            return redirect("friends")
        relation = acquaintances_of(user, [owner])[0].relation
    return render(request, "friends/link.html", {"owner": owner, "relation": relation})


def _own_link(request: AuthenticatedRequest) -> HttpResponse:
    if not from_htmx(request):
        return redirect("friends")
    path = preferences_of(request.user.pk).link_path
    context = {"link": path and request.build_absolute_uri(path)}
    return render(request, "friends/friends.html#own_link", context)
