"""House rules: the settings that a host has changed, in words and as links."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from games.engine.settings import DICE, GROUPS, OFF_OR_ON, RULESET_SETTINGS, Setting, Value

SHAKE = Setting(
    gettext_noop("Shake to roll"),
    gettext_noop("The cups stay up until the opener shakes their phone or taps Roll."),
    OFF_OR_ON,
)
HOUSE_SETTINGS = {**RULESET_SETTINGS, "shake": SHAKE}
HOUSE_GROUPS = {
    heading: [*group, "shake"] if group is DICE else [*group] for heading, group in GROUPS.items()
}

Settings = Mapping[str, Value]


class Change(NamedTuple):
    """A setting that is not as usual, in the active language."""

    key: str
    label: str
    value: str
    usual: str


def changes(settings: Settings, usual: Settings) -> list[Change]:
    """A setting that `usual` lacks is not compared. Nor is shaking, which aloud always has."""
    compared = RULESET_SETTINGS if settings.get("aloud") else HOUSE_SETTINGS
    return [
        Change(
            key,
            label=gettext(setting.label),
            value=gettext(setting.choices[settings[key]]),
            usual=gettext(setting.choices[usual[key]]),
        )
        for key, setting in compared.items()
        if key in usual and settings[key] != usual[key]
    ]


def link_query(settings: Settings, usual: Settings) -> dict[str, str]:
    """What a link to the ruleset must add to give these settings."""
    differing = [key for key in HOUSE_SETTINGS if settings[key] != usual.get(key)]
    aloud = ["aloud"] if settings.get("aloud") else []
    return {key: in_link(settings[key]) for key in differing + aloud}


def in_link(value: Value) -> str:
    return str(value).lower()
