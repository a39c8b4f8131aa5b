"""What the owner of the phone chooses: who plays, in what order, and by what rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import AS_TYPED, as_validation_error
from accounts.names import clean_name
from accounts.refusals import Refusal
from games.actions.hosting import read_level
from games.bots import LEVELS
from games.engine import MAX_PLAYERS, MIN_PLAYERS
from games.engine.settings import RULESET_SETTINGS
from games.forms.terms import GameForm
from games.models import Ruleset
from games.one_phone.actions import Player, check_name_free
from games.rendering.house_rules import in_link
from games.selectors.names import bot_name


class PlayerForm(forms.Form):
    """A person's name, a bot's level, or a blank row."""

    name = forms.CharField(
        required=False,
        widget=forms.TextInput(
            {
                "placeholder": _("Name"),
                "autocapitalize": "words",
                "autocomplete": "off",
                "enterkeyhint": "next",
                **AS_TYPED,
            }
        ),
    )
    bot = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_name(self) -> str:
        with as_validation_error():
            return clean_name(name) if (name := self.cleaned_data["name"]) else ""

    def clean_bot(self) -> str:
        with as_validation_error():
            return read_level(level) if (level := self.cleaned_data["bot"]) else ""

    def bot_name(self) -> str:
        """In English, or blank if the row is a person's."""
        level = self["bot"].value()
        return bot_name(level) if level in LEVELS else ""


class BasePlayerFormSet(forms.BaseFormSet[PlayerForm]):
    default_error_messages = {
        "missing_management_form": _("The list of players is missing. Reload the page.")
    }

    def clean(self) -> None:
        names: list[str] = []
        for form in self.forms:
            if name := form.cleaned_data.get("name"):
                try:
                    check_name_free(name, names)
                except Refusal as refusal:
                    form.add_error("name", refusal.message)
                names.append(name)
        if first_wrong := next((form for form in self.forms if form.errors), None):
            first_wrong.fields["name"].widget.attrs["autofocus"] = True


PlayerFormSet = forms.formset_factory(
    PlayerForm, BasePlayerFormSet, extra=1, max_num=MAX_PLAYERS, absolute_max=2 * MAX_PLAYERS
)


class SetupForm(GameForm):
    """The rules, and a formset of the players."""

    usual_slug = "snyd"
    setting_keys = tuple(RULESET_SETTINGS)  # The opener always shakes.

    # Until the owner says how to bid, the page's script chooses by whether there are bots.
    undecided = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        offered: list[Ruleset],
        data: Mapping[str, Any] | None,
        initial: dict[str, Any],
        players: Sequence[Player],
    ) -> None:
        usual = {"aloud": usually_aloud(players)}
        super().__init__(offered, data, usual | {"undecided": "aloud" not in initial} | initial)
        ways = [(in_link(True), _("Aloud")), (in_link(False), _("Tapped"))]
        self.fields["aloud"].widget = forms.RadioSelect(choices=ways)
        rows = [player._asdict() for player in players] or [{}] * (MIN_PLAYERS - 1)
        self.rows = PlayerFormSet(data, initial=rows if data is None else None, prefix="players")

    def is_valid(self) -> bool:
        return all([self.rows.is_valid(), super().is_valid()])

    def players(self) -> list[Player]:
        return [Player(**row) for row in self.rows.cleaned_data if any(row.values())]

    def house_rules(self) -> dict[str, Any]:
        aloud = self.cleaned_data["aloud"]
        return self.rules.settings() | {
            "aloud": usually_aloud(self.players()) if aloud is None else aloud
        }


def usually_aloud(players: Sequence[Player]) -> bool:
    return not any(player.bot for player in players)
