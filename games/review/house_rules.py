"""What a host may change in a ruleset, and how a link spells it."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from games.engine.settings import SETTINGS, Setting, Value

SHAKE = Setting(
    "Shake to roll",
    "The cups stay up until the opener shakes their phone or taps Roll.",
    {False: "Off", True: "On"},
)
HOUSE_SETTINGS = {**SETTINGS, "shake": SHAKE}

Settings = Mapping[str, Value]


class Change(NamedTuple):
    key: str
    label: str
    value: str
    usual: str


def changes(settings: Settings, usual: Settings) -> tuple[Change, ...]:
    """In words. A setting that `usual` lacks is not compared."""
    return tuple(
        Change(key, setting.label, setting.choices[settings[key]], setting.choices[usual[key]])
        for key, setting in HOUSE_SETTINGS.items()
        if key in usual and settings[key] != usual[key]
    )


def link_query(settings: Settings, usual: Settings) -> str:
    """What a link to the ruleset must add to give these settings."""
    differing = [key for key in HOUSE_SETTINGS if settings[key] != usual.get(key)]
    return urlencode({key: in_link(settings[key]) for key in differing})


def in_link(value: Value) -> str:
    return str(value).lower()
