"""When a tournament starts: by hand, or at a time on the organiser's own clock."""

from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.forms.time_zones import LongSelect, known_zones, zone_choices

FURTHEST_START = timedelta(days=180)


class WallClockField(forms.DateTimeField):
    """A day and a time in no zone, where Django's would be taken to be in the site's."""

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override(UTC):
            moment = super().to_python(value)
        return moment and moment.replace(tzinfo=None, second=0, microsecond=0)


class StartForm(forms.Form):
    """Once it is valid, `starts_at` is the moment, or None for a start by hand."""

    starts_at: datetime | None = None

    start = forms.ChoiceField(
        label=_("Start"),
        choices=[("hand", _("When I say")), ("time", _("At a set time"))],
        initial="hand",
        widget=forms.RadioSelect,
    )
    start_time = WallClockField(
        label=_("Day and time"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        error_messages={"invalid": _("Give a day and a time, as in 2030-12-31 19:30.")},
    )
    zone = forms.CharField(
        label=_("Time zone"),
        required=False,
        initial="UTC",
        widget=LongSelect({"translate": "no"}),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["zone"].widget.choices = zone_choices(self["zone"].value())

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("start") != "time":
            self.starts_at = None
            self.errors.pop("start_time", None)  # It is out of sight.
        elif not self.errors.keys() & {"start_time", "zone"}:
            self._read_start(self.cleaned_data["start_time"], self.cleaned_data["zone"] or "UTC")

    def _read_start(self, typed: datetime | None, zone_name: str) -> None:
        if zone_name not in known_zones():
            return self.add_error("zone", _("Choose a time zone from the list."))
        if typed is None:
            return self.add_error("start_time", _("Give the day and the time of the start."))
        zone, now = ZoneInfo(zone_name), timezone.now()
        if self.starts_at and _on_the_clock(self.starts_at, zone) == typed:
            return None  # It was left alone, so it may have passed.
        moment = typed.replace(tzinfo=zone)  # Of an hour that comes twice, this is the first.
        if moment <= now:
            self.add_error("start_time", _("That time has passed. Check the day and the zone."))
        elif moment > now + FURTHEST_START:
            message = _("A start can be at most %(days)d days ahead.")
            self.add_error("start_time", message % {"days": FURTHEST_START.days})
        elif _on_the_clock(moment, zone) != typed:
            message = _("The clocks go forward then, and skip that time. Choose another.")
            self.add_error("start_time", message)
        else:
            self.starts_at = moment.astimezone(UTC)
        return None


def _on_the_clock(moment: datetime, zone: ZoneInfo) -> datetime:
    return moment.astimezone(UTC).astimezone(zone).replace(tzinfo=None, second=0, microsecond=0)
