"""Rules as people type them on a command line."""

import re
import unicodedata
from collections.abc import Iterable

from games.arena.errors import ArenaError
from games.bots import NOT_ALOUD
from games.engine import PRESETS, InvalidRules, Rules
from games.engine.settings import SETTINGS, Value
from games.engine.words import either, quoted

YES = {"true", "yes", "on", "1"}
NO = {"false", "no", "off", "0", "none", "never"}
SWITCHED: dict[str, dict[bool, Value]] = {
    "wild_ones": {True: "always", False: "never"},
    "exact_call": {False: "off"},
}


def read_rules(ruleset: str, changes: Iterable[str]) -> Rules:
    """A preset, with each KEY=VALUE laid over it."""
    try:
        rules = _find_preset(ruleset).changed(dict(map(_read_change, changes)))
    except InvalidRules as problem:
        raise ArenaError(str(problem)) from problem
    if rules.aloud:
        raise ArenaError(NOT_ALOUD)
    return rules


def _find_preset(typed: str) -> Rules:
    for slug, preset in PRESETS.items():
        # "Chui Niu (吹牛)" is also known by either half.
        if _letters(typed) in map(_letters, [slug, preset.name, *preset.name.split("(")]):
            return preset.rules
    raise ArenaError(f"There is no ruleset {quoted(typed)}. Use {either(list(PRESETS))}.")


def _letters(name: str) -> str:
    """Less case, accents and punctuation. A keyboard with no æ gives "ae", "ä" or "a" for it."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
    return re.sub("æ|ae", "a", letters)


def _read_change(change: str) -> tuple[str, Value]:
    key, equals, value = map(_normalised, change.partition("="))
    if not equals:
        raise ArenaError(f"Write a setting as KEY=VALUE, such as dice=3, not {quoted(change)}.")
    choices = SETTINGS[key].choices if key in SETTINGS else {}
    for choice in choices:
        if str(choice).lower() == value:
            return key, choice
    switches = SWITCHED.get(key, {on: on for on in choices if isinstance(on, bool)})
    if value in YES | NO:
        return key, switches.get(value in YES, value)
    return key, value


def _normalised(text: str) -> str:
    return re.sub(r"(?<=\w)[\s-]+", "_", text.strip(" \t'\"").lower())
