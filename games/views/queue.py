"""Pressing Play, and waiting for a table."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.actions import become_guest
from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest, login_required_to_post, next_url
from games.actions import matchmaking, matchmaking_reading
from games.actions.lobbies import find_ruleset
from games.actions.matchmaking_policy import LONGEST_WAIT_SECONDS, PATIENCE_SECONDS
from games.forms.queue import ANY_GAME, PlayForm
from games.models import Lobby, Ruleset, Ticket
from games.models.rating import RATED_MEETINGS
from games.rendering.bot_picker import offered_bots
from games.rendering.queue import wait_of
from games.selectors.live_games import live_table
from games.selectors.meetings import met_too_often
from games.selectors.queue import crowds
from games.selectors.rulesets import why_not_offered


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def queue(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    if ticket := _waiting_ticket(request):
        return _waiting_page(request, ticket)
    if table := _table_url(request):
        return redirect(table)
    return _play_page(request)


@require_POST
def status(request: HttpRequest) -> HttpResponse:
    if ticket := _waiting_ticket(request):
        on_page = request.GET.get("rules", "")
        if on_page != _rules_shown(ticket) or (ticket.shows_rules and not ticket.reading_until):
            query = {"changed": 1} if on_page else None
            return HttpResponseClientRedirect(reverse("queue", query=query))
        return render(request, "queue/feedback.html", _waiting_context(ticket))
    if table := _table_url(request):
        return HttpResponseClientRedirect(table)
    # Not a message, which would wait for the next page of someone who has just pressed Cancel.
    return HttpResponseClientRedirect(reverse("queue", query={"lapsed": 1}))


@never_cache
@require_safe
def waiting_by_game(request: HttpRequest) -> HttpResponse:
    """Keeps the picker's numbers fresh."""
    return render(request, "queue/waiting_by_game.html", _choices(request))


@require_POST
@login_required_to_post
def ready(request: AuthenticatedRequest) -> HttpResponse:
    matchmaking_reading.finish_reading(request.user)
    return redirect("queue")


@require_POST
@acts_once
@login_required_to_post
def cancel(request: AuthenticatedRequest) -> HttpResponse:
    matchmaking.leave_queue(request.user)
    if table := _table_url(request):
        messages.info(request, _("Your game had just started, so it was too late to cancel."))
    return HttpResponseRedirect(table or next_url(request) or "/")


@require_POST
@login_required_to_post
def play_bots(request: AuthenticatedRequest) -> HttpResponse:
    matchmaking.play_bots_now(request.user, request.POST.get("level", ""))
    return redirect(_table_url(request) or "queue")


@require_POST
@login_required_to_post
def close_page(request: AuthenticatedRequest) -> HttpResponse:
    matchmaking.close_page(request.user)
    return HttpResponse(status=204)


def _join(request: HttpRequest) -> HttpResponse:
    choices = {key: request.POST.get(key, "") for key in ("ruleset", "size")}
    if not (request.user.is_authenticated or settings.GUESTS):
        return redirect_to_login(reverse("queue", query=choices))
    if _needs_warning(request):
        return redirect(reverse("queue", query=choices))
    form = PlayForm(request.POST)
    try:
        form.raise_first_error()
        slug = form.cleaned_data["ruleset"]
        ruleset = None if slug == ANY_GAME else find_ruleset(slug, request.user)
        user = become_guest(request, form.cleaned_data["nickname"])
        ticket = matchmaking.join_queue(user, ruleset, form.cleaned_data["size"])
    except Refusal as refusal:
        return _play_page(request, refusal)
    if not ticket.waiting:
        messages.info(request, _("You are still in this quick match. Finish it or resign first."))
    return redirect("queue")


def _needs_warning(request: HttpRequest) -> bool:
    """Someone who is in a quick match needs none, since their ticket leads them back to it."""
    if "anyway" in request.POST or not isinstance(request.user, User):
        return False
    return bool(live_table(request.user)) and not matchmaking.unfinished_match(request.user)


def _warnings(request: HttpRequest) -> dict[str, Any]:
    if not isinstance(request.user, User):
        return {}
    return {
        "live_table": live_table(request.user),
        "met_too_often": met_too_often(request.user),
        "rated_meetings": RATED_MEETINGS,
    }


def _play_page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    chosen = (request.POST or request.GET).dict()
    if (slug := chosen.get("ruleset")) and slug != ANY_GAME:
        try:
            chosen["ruleset"] = find_ruleset(str(slug), request.user).slug
        except Refusal:
            refusal = Refusal(why_not_offered(str(slug)))  # Without the slugs that programs need.
    choices = _choices(request)
    if not slug and choices["rulesets"]:
        chosen["ruleset"] = choices["rulesets"][0].slug
    context = choices | _warnings(request) | {"chosen": chosen, "refusal": refusal}
    return render(request, "queue/play.html", context, status=refusal.status if refusal else 200)


def _waiting_page(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    if ticket.shows_rules:
        matchmaking_reading.start_reading(ticket)
    context = {"bots": offered_bots(), "rules_shown": _rules_shown(ticket)}
    template = "queue/reading.html" if ticket.shows_rules else "queue/looking.html"
    return render(request, template, context | _waiting_context(ticket) | _warnings(request))


def _waiting_ticket(request: HttpRequest) -> Ticket | None:
    ticket = matchmaking.ask_about_ticket(request.user) if isinstance(request.user, User) else None
    return ticket if ticket and ticket.waiting else None


def _table_url(request: HttpRequest) -> str | None:
    game_id = matchmaking.unfinished_match(request.user) if isinstance(request.user, User) else None
    lobby = Lobby.objects.filter(game=game_id).first() if game_id else None
    return lobby.get_absolute_url() if lobby else None


def _waiting_context(ticket: Ticket) -> dict[str, Any]:
    waits = timedelta(seconds=PATIENCE_SECONDS), timedelta(seconds=LONGEST_WAIT_SECONDS)
    return {"ticket": ticket, "any_game": ANY_GAME} | wait_of(ticket, *waits)


def _rules_shown(ticket: Ticket) -> str:
    """A poll sends this back, and its page is replaced if it has the wrong rules, or none."""
    return str(ticket.ruleset_id) if ticket.shows_rules else ""


def _choices(request: HttpRequest) -> dict[str, Any]:
    waiting = {one.slug or ANY_GAME: one.people for one in crowds(request.user.pk)}
    return {
        "rulesets": Ruleset.objects.offered_to(request.user),
        "waiting": waiting,
        "any_game": ANY_GAME,
    }
