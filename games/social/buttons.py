from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from games.views.lobby_buttons import from_htmx


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Given a plain redirect, htmx would swap the other page into this one."""
    return HttpResponseClientRedirect(url) if from_htmx(request) else redirect(url)
