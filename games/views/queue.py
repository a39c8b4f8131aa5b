"""Pressing Play, and waiting for a table."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.actions import become_guest
from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest, login_required_to_post, next_url
from games.actions import matchmaking
from games.actions.lobbies import find_ruleset
from games.actions.matchmaking_policy import PATIENCE_SECONDS
from games.bots import LEVELS
from games.forms.queue import PlayForm
from games.models import Lobby, Ruleset, Ticket
from games.models.rating import RATED_MEETINGS
from games.selectors.live_games import live_table
from games.selectors.meetings import met_too_often
from games.selectors.rulesets import why_not_offered

LOBBIES_SHOWN = 3


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def queue(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    if ticket := _waiting_ticket(request):
        context = _waiting_context(ticket) | _warnings(request) | {"levels": LEVELS}
        return render(request, "queue/waiting.html", context)
    if table := _table_url(request):
        return redirect(table)
    return _play_page(request)


@require_POST
def status(request: HttpRequest) -> HttpResponse:
    if ticket := _waiting_ticket(request):
        return render(request, "queue/feedback.html", _waiting_context(ticket))
    if table := _table_url(request):
        return HttpResponseClientRedirect(table)
    # Not a message, which would wait for the next page of someone who has just pressed Cancel.
    return HttpResponseClientRedirect(reverse("queue", query={"lapsed": 1}))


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
        ruleset = find_ruleset(form.cleaned_data["ruleset"], request.user)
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
    if slug := chosen.get("ruleset"):
        try:
            chosen["ruleset"] = find_ruleset(str(slug), request.user).slug
        except Refusal:
            refusal = Refusal(why_not_offered(str(slug)))  # Without the slugs that programs need.
    context = {
        "rulesets": Ruleset.objects.offered_to(request.user),
        "chosen": chosen,
        "refusal": refusal,
        **_warnings(request),
    }
    return render(request, "queue/play.html", context, status=refusal.status if refusal else 200)


def _waiting_ticket(request: HttpRequest) -> Ticket | None:
    ticket = matchmaking.ask_about_ticket(request.user) if isinstance(request.user, User) else None
    return ticket if ticket and ticket.waiting else None


def _table_url(request: HttpRequest) -> str | None:
    game_id = matchmaking.unfinished_match(request.user) if isinstance(request.user, User) else None
    lobby = Lobby.objects.filter(game=game_id).first() if game_id else None
    return lobby.get_absolute_url() if lobby else None


def _waiting_context(ticket: Ticket) -> dict[str, Any]:
    others = Ticket.objects.ready().filter(program=False).exclude(pk=ticket.pk)
    crowds = dict(others.values_list("ruleset").annotate(Count("pk")))
    return {
        "ticket": ticket,
        "rivals": crowds.pop(ticket.ruleset_id, 0),
        "elsewhere": sum(crowds.values()),
        "patience": PATIENCE_SECONDS,
        "seconds_left": max(0, round(PATIENCE_SECONDS - ticket.seconds_waited)),
        "lobbies": _lobbies_that_fit(ticket),
    }


def _lobbies_that_fit(ticket: Ticket) -> list[Lobby]:
    lobbies = Lobby.objects.listed().filter(ruleset_slug__in=ticket.ruleset.slugs)
    lobbies = lobbies.exclude(host__blocks__blocked=ticket.user_id)
    lobbies = lobbies.exclude(host__blocked_by__blocker=ticket.user_id)
    if ticket.size:
        lobbies = lobbies.filter(size=ticket.size)
    with_room = lobbies.annotate(seated=Count("members")).filter(seated__lt=F("size"))
    return list(with_room.select_related("host")[:LOBBIES_SHOWN])
