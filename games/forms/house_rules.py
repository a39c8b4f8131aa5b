"""House rules, as a form has them and as a link carries them."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.engine import InvalidRules, Rules
from games.engine.settings import Setting, Value
from games.engine.words import either, quoted
from games.models import Ruleset
from games.rendering.house_rules import HOUSE_SETTINGS, Settings, in_link
from games.rendering.narrator import translate

SPELLINGS = {"true": ("on", "yes", "1"), "false": ("off", "no", "0")}


def settings_of(ruleset: Ruleset) -> Settings:
    return {key: getattr(ruleset, key) for key in HOUSE_SETTINGS}


def usual_labels(ruleset: Ruleset) -> dict[str, str]:
    """What each setting is if the host leaves it alone."""
    settings = settings_of(ruleset)
    return {key: _(HOUSE_SETTINGS[key].choices[value]) for key, value in settings.items()}


class SettingField(forms.ChoiceField):
    """Blank, and cleaned to None, where the ruleset's own value stands."""

    def __init__(self, setting: Setting, usual: str) -> None:
        self.values = {in_link(value): value for value in setting.choices}
        choices = [(in_link(value), _(label)) for value, label in setting.choices.items()]
        super().__init__(
            label=_(setting.label),
            help_text=_(setting.help),
            choices=[("", _("As usual: %(value)s") % {"value": usual}), *choices],
            required=False,
        )

    def prepare_value(self, value: Any) -> str:
        typed = "" if value is None else in_link(value).strip().replace("-", "_")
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
                    "allowed": translate(either(list(self.values))),
                    "value": translate(quoted(value)),
                },
            )
        return self.values.get(word)


class HouseRulesForm(forms.Form):
    """Changes to a ruleset. Once it is valid, `rules` and `shake` are what will be played."""

    rules: Rules
    shake: bool

    def __init__(self, ruleset: Ruleset, data: Mapping[str, Any] | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.chosen = ruleset
        for key, usual in usual_labels(ruleset).items():
            self.fields[key] = SettingField(HOUSE_SETTINGS[key], usual)

    def clean(self) -> None:
        if self.errors.keys() & HOUSE_SETTINGS:
            return
        chosen = {key: self.cleaned_data[key] for key in HOUSE_SETTINGS}
        changes = {key: value for key, value in chosen.items() if value is not None}
        self.shake = bool(changes.pop("shake", self.chosen.shake))
        try:
            self.rules = self.chosen.rules.changed(changes)
        except InvalidRules as error:
            for key, reason in error.reasons.items():
                self.add_error(key, translate(reason))

    def settings(self) -> list[forms.BoundField]:
        return [self[key] for key in HOUSE_SETTINGS]

    def has_house_rules(self) -> bool:
        return any(field.value() or field.errors for field in self.settings())
