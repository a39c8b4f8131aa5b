"""What an organiser chooses."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import as_validation_error
from accounts.models import User
from games.actions.terms import check_turn_seconds
from games.engine import MIN_PLAYERS
from games.engine.clocks import LIVE
from games.forms.house_rules import SIZES
from games.forms.terms import TermsForm, offered_at
from games.models import Ruleset
from games.tournaments.actions.setting_up import clean_tournament_name
from games.tournaments.forms.start import StartForm
from games.tournaments.length import Evening, likely_evening
from games.tournaments.models import Format, Tournament
from games.tournaments.models.tournament import (
    MAX_BREAK_SECONDS,
    MAX_ENTRANTS,
    MAX_NAME,
    MAX_ROUND_MINUTES,
    MAX_ROUNDS,
)
from games.tournaments.rendering.lengths import break_length

USUAL_CROWD = 20
USUAL_BREAKS = (0, 30, 60, 120, 180, 300, 600, MAX_BREAK_SECONDS)
# Each of these fields, and the column that it sets. House rules have `size` and `rounds` already.
COLUMNS = {
    "name": "name",
    "size": "table_size",
    "format": "format",
    "round_count": "rounds",
    "final": "final",
    "round_minutes": "round_minutes",
    "break_seconds": "break_seconds",
    "programs": "programs",
}


class TournamentForm(StartForm, TermsForm):
    name = forms.CharField(
        label=_("Name"),
        error_messages={"required": _("Give the tournament a name.")},
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "dir": "auto",
                "maxlength": MAX_NAME,
                "placeholder": _("Friday at the Anchor"),
            }
        ),
    )
    size = forms.TypedChoiceField(
        label=_("Seats at a table"),
        help_text=_("Some tables have fewer, so that everyone plays."),
        choices=SIZES,
        coerce=int,
        widget=forms.RadioSelect,
    )
    format = forms.ChoiceField(label=_("Format"), choices=Format, widget=forms.RadioSelect)
    round_count = forms.IntegerField(
        label=_("Number of rounds"),
        min_value=1,
        max_value=MAX_ROUNDS,
        widget=forms.Select(choices=[(count, count) for count in range(1, MAX_ROUNDS + 1)]),
    )
    final = forms.BooleanField(
        label=_("Then a final"), help_text=_("One table, for the leaders."), required=False
    )
    round_minutes = forms.IntegerField(
        label=_("Minutes for a round"),
        help_text=_("At time, the hand in play is the last."),
        min_value=1,
        max_value=MAX_ROUND_MINUTES,
    )
    break_seconds = forms.IntegerField(
        label=_("Break between rounds"),
        help_text=_("You can pause for longer."),
        min_value=0,
        max_value=MAX_BREAK_SECONDS,
        widget=forms.Select,
    )
    # It feeds only the estimate, so nothing that is typed in it may stop the form.
    expected = forms.Field(
        label=_("Players you expect"),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "maxlength": 3, "autocomplete": "off"}),
    )
    listed = forms.BooleanField(
        label=_("List it for anyone to join"),
        help_text=_("Otherwise only people with the link or the code can find it."),
        required=False,
    )
    programs = forms.BooleanField(
        label=_("Programs may enter"),
        help_text=_("For a contest of bots, which join by the API."),
        required=False,
    )

    def __init__(
        self, user: User, data: Mapping[str, Any] | None, tournament: Tournament | None = None
    ) -> None:
        """For a new one, or else to change `tournament`."""
        plan = tournament or Tournament(private=True)
        initial = {field: getattr(plan, column) for field, column in COLUMNS.items()}
        initial |= {"listed": not plan.private, "expected": USUAL_CROWD}
        if tournament:
            offered, copy = offered_at(tournament, user)
            super().__init__(offered, data, initial | _as_set(tournament, copy), plan.turn_seconds)
            self.starts_at = tournament.starts_at
        else:
            super().__init__(list(Ruleset.objects.offered_to(user)), data, initial)
        del self.fields["slow_seconds"], self.fields["two_dice"]
        self.fields["break_seconds"].widget.choices = [
            (seconds, break_length(seconds))
            for seconds in sorted({*USUAL_BREAKS, plan.break_seconds})
        ]

    def full_clean(self) -> None:
        """The form is several screens long on a phone, so it comes back open at a mistake."""
        super().full_clean()
        if mistake := next((name for name in self.errors if name in self.fields), None):
            self.fields[mistake].widget.attrs["autofocus"] = True

    def clean_name(self) -> str:
        with as_validation_error():
            return clean_tournament_name(self.cleaned_data["name"])

    def clean_turn_seconds(self) -> int | None:
        seconds: int | None = self.cleaned_data["turn_seconds"]
        with as_validation_error():
            check_turn_seconds(seconds or self.prefilled_seconds, [LIVE])
        return seconds

    def terms(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        plan = {column: chosen[field] for field, column in COLUMNS.items()}
        plan["final"] &= chosen["format"] == Format.ROUNDS
        return (
            super().terms() | plan | {"private": not chosen["listed"], "starts_at": self.starts_at}
        )

    def players(self) -> int:
        """The nearest possible number to the one that they expect."""
        typed = str(self["expected"].value() or "").strip()[:9]
        return min(max(int(typed), MIN_PLAYERS), MAX_ENTRANTS) if typed.isdecimal() else USUAL_CROWD

    def evening(self) -> Evening | None:
        """As the form shows it, bound or not, if the fields that bear on its length are valid."""
        if not (rules := self.shown_rules()):
            return None
        try:
            return likely_evening(
                rules,
                self.players(),
                table_size=self._shown("size"),
                knockout=self._shown("format") == Format.KNOCKOUT,
                rounds=self._shown("round_count"),
                final=self._shown("final"),
                round_minutes=self._shown("round_minutes"),
                break_seconds=self._shown("break_seconds"),
                turn_seconds=self._shown("turn_seconds") or self.prefilled_seconds,
            )
        except forms.ValidationError:
            return None

    def _shown(self, name: str) -> Any:
        return self.fields[name].clean(self[name].value())


def _as_set(tournament: Tournament, ruleset: Ruleset) -> dict[str, Any]:
    """The initial values of its game and its start."""
    initial = {"ruleset": ruleset.slug, **tournament.house_rules}
    if tournament.shake != ruleset.shake:
        initial["shake"] = tournament.shake
    if tournament.starts_at:
        initial |= {"start": "time", "start_time": tournament.starts_at}
    return initial
