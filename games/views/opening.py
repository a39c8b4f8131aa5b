"""Opening a table: one to host, or one to practise at."""

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.actions import becoming_guest
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from games.actions.lobbies import find_ruleset, open_lobby
from games.actions.starting import start_practice
from games.forms.queue import PlayForm
from games.forms.terms import NewLobbyForm

PRACTICE_BOTS = ("deckhand", "bosun")


@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def new_lobby(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_authenticated or settings.GUESTS):
        return redirect_to_login(request.get_full_path())
    if request.method != "POST":
        form = NewLobbyForm.from_link(request.user, request.GET)
        return render(request, "lobbies/new.html", {"form": form})
    form, status = NewLobbyForm(request.user, request.POST), 200
    if form.is_valid():
        try:
            with becoming_guest(request, form.cleaned_data.get("nickname", "")) as host:
                return redirect(open_lobby(host, **form.terms()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    return render(request, "lobbies/new.html", {"form": form}, status=status)


@require_POST
@acts_once
def practice(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_authenticated or settings.GUESTS):
        return redirect_to_login("/")
    form = PlayForm(request.POST)
    form.raise_first_error()
    ruleset = find_ruleset(form.cleaned_data["ruleset"], request.user)
    with becoming_guest(request, form.cleaned_data["nickname"]) as user:
        return redirect(start_practice(user, ruleset, PRACTICE_BOTS))
