"""The page of friends, with its forms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest
from games.social.friends.actions import requests
from games.social.friends.actions.preferences import set_preferences
from games.social.friends.forms import AskForm, PreferencesForm
from games.social.friends.rendering import lists_part
from games.social.friends.selectors.people import preferences_of
from games.social.friends.selectors.relations import Relation
from games.social.friends.views.answers import live, needs_account, offers_an_account
from games.social.live import LivePart


@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
@offers_an_account
def friends(request: AuthenticatedRequest) -> HttpResponse:
    """A POST asks the player whose name was typed."""
    form = AskForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _page(request, ask_form=form)
    other = form.cleaned_data["name"]
    try:
        say_how_it_stands(request, other, requests.ask(request.user, other))
    except Refusal as refusal:
        form.add_error("name", refusal.message)
        return _page(request, ask_form=form, status=refusal.status)
    return redirect("friends")


@acts_once
@needs_account
def save_preferences(request: AuthenticatedRequest) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        return _page(request, preferences_form=form)
    set_preferences(request.user, **form.cleaned_data)
    messages.success(request, _("Your settings are saved."))
    return redirect("friends")


@live
def lists(request: AuthenticatedRequest) -> LivePart:
    return lists_part(request.user)


def say_how_it_stands(request: HttpRequest, other: User, relation: Relation) -> None:
    if relation == Relation.FRIEND:
        message = _("You and %(name)s are friends.")
    else:
        message = _("You have asked %(name)s to be friends.")
    messages.success(request, message % {"name": other.name})


def _page(
    request: AuthenticatedRequest,
    *,
    ask_form: AskForm | None = None,
    preferences_form: PreferencesForm | None = None,
    status: int = 200,
) -> HttpResponse:
    preferences = preferences_of(request.user.pk)
    chosen = {"challengers": preferences.challengers, "show_online": preferences.show_online}
    ask_form = ask_form or AskForm()
    if ask_form.errors:  # On a phone it is below the lists.
        ask_form.fields["name"].widget.attrs["autofocus"] = True
    context = {
        "lists": lists_part(request.user),
        "ask_form": ask_form,
        "preferences_form": preferences_form or PreferencesForm(initial=chosen),
        "link": preferences.link and request.build_absolute_uri(preferences.link_path),
    }
    return render(request, "friends/friends.html", context, status=status)
