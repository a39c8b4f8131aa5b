"""House rules, as a form has them and as a link carries them."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms

from games.engine import InvalidRules, Rules
from games.engine.settings import SETTINGS, Setting, Value
from games.engine.words import either, quoted
from games.models import Ruleset

SHAKE = Setting(
    "Shake to roll",
    "The cups stay up until the opener shakes their phone or taps Roll.",
    {False: "Off", True: "On"},
)
HOUSE_SETTINGS = {**SETTINGS, "shake": SHAKE}
SPELLINGS = {"true": ("on", "yes", "1"), "false": ("off", "no", "0")}


def in_link(value: Value) -> str:
    return str(value).lower()


def as_query(house_rules: Mapping[str, Value]) -> str:
    return urlencode({key: in_link(value) for key, value in house_rules.items()})


def usual_labels(ruleset: Ruleset) -> dict[str, str]:
    """What each setting is if the host leaves it alone."""
    return {key: str(one.choices[getattr(ruleset, key)]) for key, one in HOUSE_SETTINGS.items()}


class SettingField(forms.ChoiceField):
    """Blank, and cleaned to None, where the ruleset's own value stands."""

    def __init__(self, setting: Setting, usual: str) -> None:
        self.values = {in_link(value): value for value in setting.choices}
        choices = [(in_link(value), label) for value, label in setting.choices.items()]
        super().__init__(
            label=setting.label,
            help_text=setting.help,
            choices=[("", f"As usual: {usual}"), *choices],
            required=False,
        )

    def prepare_value(self, value: Any) -> str:
        typed = "" if value is None else in_link(value).strip().replace("-", "_")
        meant = (word for word in self.values if typed in SPELLINGS.get(word, ()))
        return next(meant, typed)

    def clean(self, value: Any) -> Value | None:
        word = self.prepare_value(value)
        if word and word not in self.values:
            allowed = either(list(self.values))
            raise forms.ValidationError(f"{self.label} must be {allowed}, not {quoted(value)}.")
        return self.values.get(word)


class HouseRulesForm(forms.Form):
    """Changes to a ruleset. Once it is valid, `rules` and `shake` are what will be played."""

    rules: Rules
    shake: bool

    def __init__(self, ruleset: Ruleset, data: Mapping[str, Any] | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.ruleset = ruleset
        for key, usual in usual_labels(ruleset).items():
            self.fields[key] = SettingField(HOUSE_SETTINGS[key], usual)

    def clean(self) -> None:
        if self.errors.keys() & {"ruleset", *HOUSE_SETTINGS}:
            return
        changes = self.changes()
        self.shake = bool(changes.pop("shake", self.ruleset.shake))
        try:
            self.rules = self.ruleset.rules.changed(changes)
        except InvalidRules as error:
            for key, problem in error.problems.items():
                self.add_error(key, problem)

    def changes(self) -> dict[str, Value]:
        chosen = {key: self.cleaned_data.get(key) for key in HOUSE_SETTINGS}
        return {
            key: value
            for key, value in chosen.items()
            if value is not None and value != getattr(self.ruleset, key)
        }

    def settings(self) -> list[forms.BoundField]:
        return [self[key] for key in HOUSE_SETTINGS]

    def has_house_rules(self) -> bool:
        return any(field.value() or field.errors for field in self.settings())
