"""The player's time zone. zone.js keeps it in a cookie, and without scripts a form does."""

from zoneinfo import ZoneInfo

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.forms.time_zones import LongSelect, known_zones, zone_choices
from games.training.puzzles.actions.streaks import follow_traveller

COOKIE = "dice_zone"
COOKIE_AGE = 365 * 24 * 3600


class ZoneForm(forms.Form):
    zone = forms.ChoiceField(label=_("Your time zone"), widget=LongSelect({"translate": "no"}))

    def __init__(self, request: HttpRequest) -> None:
        current = zone_of(request).key
        data = request.POST if request.method == "POST" else None
        super().__init__(data, initial={"zone": current})
        if isinstance(field := self.fields["zone"], forms.ChoiceField):
            field.choices = zone_choices(current)


def zone_of(request: HttpRequest) -> ZoneInfo:
    name = request.COOKIES.get(COOKIE, "")
    return ZoneInfo(name if name in known_zones() else "UTC")


def note_zone(request: HttpRequest) -> ZoneInfo:
    """As `zone_of`, and a streak follows its player there."""
    zone = zone_of(request)
    if isinstance(request.user, User) and request.COOKIES.get(COOKIE) == zone.key:
        follow_traveller(request.user, zone)
    return zone


@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    form = ZoneForm(request)
    if not form.is_valid():
        return render(request, "puzzles/zone.html", {"form": form})
    response, zone = redirect("daily"), form.cleaned_data["zone"]
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, zone, COOKIE_AGE, secure=secure, samesite="Lax")
    return response
