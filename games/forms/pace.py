"""Whether a game is live or slow, and how long a slow one would take."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots.length import likely_moves
from games.engine.clocks import DAY, SLOW, USUAL_SLOW_SECONDS
from games.forms.house_rules import HouseRulesForm
from games.models import Ruleset
from games.rendering.clocks import turn_clock

FEW_DICE = 2
SHARE_OF_CLOCK_USED = 1 / 4  # The page says so beside its figure.


class Length(NamedTuple):
    players: int
    dice: int
    moves: int
    days: int


class PaceForm(HouseRulesForm):
    slow_seconds = forms.TypedChoiceField(
        label=_("Pace"),
        help_text=_("In a slow game, each of you moves when you have time."),
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": _("A slow game has 12 hours to three days a turn.")},
    )
    two_dice = forms.BooleanField(
        label=_("Two dice per player, for a shorter game"),
        help_text=_("A game for marks keeps its dice, since its rounds set its length."),
        required=False,
        initial=True,
    )

    def __init__(self, ruleset: Ruleset, data: Mapping[str, Any] | None, **options: Any) -> None:
        super().__init__(ruleset, data, **options)
        self.fields["two_dice"].initial = not self.initial.get("dice")
        # A program may have opened the lobby with a clock that is not one of the usual ones.
        asked = str(self["slow_seconds"].value() or "")[:9]
        odd = [int(asked)] if asked.isdecimal() and SLOW.allows(int(asked)) else []
        self.fields["slow_seconds"].choices = [  # type: ignore[attr-defined]
            ("", _("Live")),
            *((n, _slow_label(n)) for n in sorted({*USUAL_SLOW_SECONDS, *odd})),
        ]

    def is_slow(self) -> bool:
        """As the form shows it, valid or not. Aloud has no clock at all."""
        offered = "slow_seconds" in self.fields and not self.is_aloud()
        return offered and bool(self["slow_seconds"].value())

    def clean(self) -> None:
        """A number of dice that was chosen among the house rules comes first."""
        shorter = self.is_slow() and self.cleaned_data.get("two_dice")
        for_marks = is_for_marks(self.chosen, self.cleaned_data)
        if shorter and not for_marks and self.cleaned_data.get("dice") is None:
            self.cleaned_data["dice"] = min(FEW_DICE, self.chosen.rules.dice)
        super().clean()

    def length(self, players: int) -> Length | None:
        """Of a slow game, if that is what the form validly asks for."""
        if not (self.is_valid() and self.is_slow()):
            return None
        moves = likely_moves(self.rules, players)
        moves = round(moves, -1) if moves > 50 else moves
        days = moves * self.cleaned_data["slow_seconds"] * SHARE_OF_CLOCK_USED / DAY
        return Length(players, self.rules.dice, moves, max(1, round(days)))


def is_for_marks(ruleset: Ruleset, house_rules: Mapping[str, Any]) -> bool:
    """Before the rules are known to be valid."""
    return bool((house_rules.get("penalty") or ruleset.penalty) == "loser_takes_mark")


def _slow_label(seconds: int) -> str:
    # Translators: The clock is as in "2 days a turn".
    return str(_("Slow: %(clock)s")) % {"clock": turn_clock(seconds)}
