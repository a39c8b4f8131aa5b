"""The time zones that a form offers."""

from functools import cache
from zoneinfo import available_timezones

from django import forms

# The rest are old names, and a system's own entries such as `localtime`.
REGIONS = (
    *("Africa", "America", "Antarctica", "Arctic", "Asia"),
    *("Atlantic", "Australia", "Europe", "Indian", "Pacific"),
)


class LongSelect(forms.Select):
    """Django's own includes two templates for each option, which is slow for hundreds."""

    template_name = "parts/long_select.html"


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def zone_choices(current: str) -> list[tuple[str, str]]:
    """`current` is among them even if it is an old name, such as a browser may give."""
    zones = {z for z in known_zones() if z == current or z.partition("/")[0] in REGIONS}
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *sorted(zones - {"UTC"})]]
