"""House rules, as a form has them and as a link carries them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.engine import MAX_PLAYERS, MIN_PLAYERS, InvalidRules, Rules
from games.engine.cautions import cautions_by_setting
from games.engine.reasons import Reason
from games.engine.settings import ALOUD, RULESET_SETTINGS, Setting, Value
from games.engine.words import quoted
from games.models import Ruleset
from games.rendering.house_rules import HOUSE_GROUPS, HOUSE_SETTINGS, Settings, in_link
from games.rendering.narrator import translate

SPELLINGS = {"true": ("on", "yes", "1"), "false": ("off", "no", "0")}
SIZES = {str(size): size for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}


def plain_digits(typed: str) -> str:
    """With the digits of any script as 0 to 9."""
    return "".join(str(unicodedata.decimal(character, character)) for character in typed)


def as_in_link(typed: str) -> str:
    """The one spelling of what people may type, such as "Ones High" or "07"."""
    plain = plain_digits(unicodedata.normalize("NFKC", typed)).casefold().strip()
    if plain.isdecimal():
        return plain.lstrip("0") or "0"
    return re.sub(r"[\s_\N{HYPHEN}-\N{EM DASH}-]+", "_", plain)


def settings_of(ruleset: Ruleset) -> Settings:
    return {key: getattr(ruleset, key) for key in HOUSE_SETTINGS}


def usual_labels(ruleset: Ruleset) -> dict[str, str]:
    """What each setting is if the host leaves it alone."""
    settings = settings_of(ruleset)
    return {key: _(HOUSE_SETTINGS[key].choices[value]) for key, value in settings.items()}


class SettingField(forms.ChoiceField):
    """Blank, and cleaned to None, where the ruleset's own value stands."""

    def __init__(self, setting: Setting, usual: str, **options: Any) -> None:
        self.setting = setting
        self.values = {in_link(value): value for value in setting.choices}
        choices = [(in_link(value), _(label)) for value, label in setting.choices.items()]
        super().__init__(
            label=_(setting.label),
            help_text=_(setting.help),
            choices=[("", _("As usual: %(value)s") % {"value": usual}), *choices],
            required=False,
            **options,
        )

    def prepare_value(self, value: Any) -> str:
        typed = "" if value is None else as_in_link(str(value))
        meant = (word for word in self.values if typed in SPELLINGS.get(word, ()))
        return next(meant, typed)

    def clean(self, value: Any) -> Value | None:
        word = self.prepare_value(value)
        if word and word not in self.values:
            raise forms.ValidationError(
                _("%(setting)s must be %(allowed)s, not %(value)s."),
                code="invalid_choice",
                params={
                    "setting": self.label,
                    "allowed": translate(self.setting.allowed(in_link)),
                    "value": translate(quoted(value)),
                },
            )
        return self.values.get(word)


class Switch(forms.CheckboxInput):
    """A checkbox for a SettingField, which reads a link's "off" and "no" for itself."""

    def __init__(self) -> None:
        super().__init__({"value": in_link(True)}, lambda word: word == in_link(True))

    def format_value(self, value: Any) -> None:
        return None

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(name)


class HouseRulesForm(forms.Form):
    """Changes to a ruleset. Once it is valid, `rules` and `shake` are what will be played."""

    rules: Rules
    shake: bool
    setting_keys = tuple(HOUSE_SETTINGS)
    seats: int | None = None  # Of a table that is already open. A field `size` comes first.

    def __init__(self, ruleset: Ruleset, data: Mapping[str, Any] | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.chosen = ruleset
        usual = usual_labels(ruleset)
        for key in self.setting_keys:
            self.fields[key] = SettingField(HOUSE_SETTINGS[key], usual[key])
        self.fields["aloud"] = SettingField(ALOUD, _(ALOUD.choices[False]), widget=Switch)

    def clean(self) -> None:
        keys = [*self.setting_keys, "aloud"]
        if self.errors.keys() & keys:
            return
        chosen = {key: self.cleaned_data[key] for key in keys}
        changes = {key: value for key, value in chosen.items() if value is not None}
        self.shake = bool(changes.pop("shake", self.chosen.shake))
        try:
            self.rules = self.chosen.rules.changed(changes)
        except InvalidRules as error:
            for key, reason in error.reasons.items():
                self.add_error(key, translate(reason))

    def shown_rules(self) -> Rules | None:
        """As the form shows them, bound or not, if they are valid."""
        try:
            shown = {key: self.fields[key].clean(self[key].value()) for key in RULESET_SETTINGS}
            changes = {key: value for key, value in shown.items() if value is not None}
            return self.chosen.rules.changed(changes)
        except (forms.ValidationError, InvalidRules):
            return None

    def cautions(self) -> dict[str, Reason]:
        """About the rules that are shown. Invalid ones get errors instead."""
        if not (rules := self.shown_rules()):
            return {}
        seats = SIZES.get(str(self["size"].value())) if "size" in self.fields else self.seats
        return cautions_by_setting(rules, seats)

    def groups(self) -> list[tuple[str, list[tuple[forms.BoundField, Reason | None]]]]:
        """Each heading, with its settings and any caution about each."""
        found = self.cautions()
        return [
            (_(heading), [(self[key], found.get(key)) for key in keys if key in self.setting_keys])
            for heading, keys in HOUSE_GROUPS.items()
        ]

    def refused_settings(self) -> list[forms.BoundField]:
        return [self[key] for key in self.setting_keys if key in self.errors]

    def is_aloud(self) -> bool:
        """As the form shows it, valid or not."""
        return bool(self["aloud"].value() == in_link(True))

    def has_house_rules(self) -> bool:
        return any(self[key].value() or self[key].errors for key in self.setting_keys)
