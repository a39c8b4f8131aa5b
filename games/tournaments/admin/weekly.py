from datetime import datetime
from typing import Any, cast
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils import dateformat
from django.utils.html import format_html

from accounts.models import User
from accounts.refusals import Refusal
from games.forms.time_zones import zone_choices
from games.tournaments.actions.weekly import open_if_due, update_coming
from games.tournaments.admin.tournaments import NamedForm
from games.tournaments.models import Format, Plan, Weekly
from games.tournaments.selectors.weekly import coming_one, next_start


class WeeklyForm(NamedForm):
    time_zone = forms.ChoiceField(initial="UTC")

    class Meta:
        widgets = {"time": forms.TimeInput({"type": "time"}, format="%H:%M")}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if isinstance(field := self.fields.get("time_zone"), forms.ChoiceField):
            field.choices = zone_choices(self.instance.time_zone)

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        if data.get("active") and "ruleset" in data and not data["ruleset"].listed:
            advice = "List it under Rulesets, choose another, or switch this off."
            self.add_error("ruleset", f"“{data['ruleset']}” is not offered to players. {advice}")
        if data.get("final") and data.get("format") == Format.KNOCKOUT:
            self.add_error("final", "A knockout ends at one table anyway. Clear this.")
        return super().clean()


@admin.register(Weekly)
class WeeklyAdmin(admin.ModelAdmin[Weekly]):
    form = WeeklyForm
    list_display = ["name", "weekday", "at", "ruleset", "listed", "active", "coming"]
    list_select_related = ["ruleset"]
    ordering = ["weekday", "time"]
    search_fields = ["name"]
    readonly_fields = ["coming"]
    fieldsets = [
        (
            None,
            {
                "fields": ["name", "coming", "active", "listed", "weekday", "time", "time_zone"],
                "description": "Each week's tournament opens a week ahead, with a code of its own. "
                "A change here reaches the one that is open, which keeps its code and players.",
            },
        ),
        ("The game", {"fields": ["ruleset", "turn_seconds"]}),
        ("The evening", {"fields": [f.name for f in Plan._meta.fields if f.name != "name"]}),
    ]

    def save_model(self, request: HttpRequest, weekly: Weekly, form: Any, change: bool) -> None:
        super().save_model(request, weekly, form, change)
        if set(form.changed_data) - {"active"}:
            try:
                update_coming(weekly, cast(User, request.user))
            except Refusal as refusal:
                message = f"The one that was open is unchanged. {refusal.message}"
                self.message_user(request, message, messages.WARNING)
        open_if_due(weekly)
        self.message_user(request, format_html("Coming: {}", self.coming(weekly)), messages.INFO)

    @admin.display(description="time", ordering="time")
    def at(self, weekly: Weekly) -> str:
        return f"{weekly.time:%H:%M} {weekly.time_zone}"

    def coming(self, weekly: Weekly) -> str:
        if weekly.pk is None:
            return "Save it, and the first one opens at once."
        stop = _why_no_more(weekly)
        if (tournament := coming_one(weekly)) is None:
            return stop or f"{_local(next_start(weekly), weekly)}. It opens a week before."
        return format_html(
            '<a href="{}">{}</a>, {} (<a href="{}">its page</a>). {}',
            reverse("admin:tournaments_tournament_change", args=[tournament.pk]),
            tournament.code,
            _local(tournament.starts_at, weekly) if tournament.starts_at else "started by hand",
            tournament.get_absolute_url(),
            stop and f"It is played unless you cancel it. {stop}",
        )


def _why_no_more(weekly: Weekly) -> str:
    if not weekly.active:
        return "No more will open while this is off."
    return (
        "" if weekly.ruleset.listed else f"No more will open while “{weekly.ruleset}” is retired."
    )


def _local(moment: datetime, weekly: Weekly) -> str:
    return dateformat.format(moment.astimezone(ZoneInfo(weekly.time_zone)), "l j F, H:i T")
