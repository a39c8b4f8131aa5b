import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.refusals import NotFound
from games.forms.terms import TermsForm
from games.models import Ruleset
from games.social.friends.models import Challengers
from games.social.friends.selectors.people import owner_of_link, player_named

PASTED_LINK = re.compile(r"/friends/with/(\w+)")


class AskForm(forms.Form):
    name = forms.CharField(
        label=_("Their name on this site"),
        max_length=200,  # A name may be typed with any spacing.
        error_messages={"required": _("Type a name.")},
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "dir": "auto"}),
    )

    def clean_name(self) -> User:
        """People also paste a friend link, or put an @ before a name."""
        typed = self.cleaned_data["name"]
        try:
            if link := PASTED_LINK.search(typed):
                return owner_of_link(link[1])
            return player_named(typed.removeprefix("@"))
        except NotFound as refusal:
            raise forms.ValidationError(refusal.message) from None


class PreferencesForm(forms.Form):
    challengers = forms.ChoiceField(
        label=_("Who may challenge me"),
        help_text=_("Anyone means anyone with an account, unless you have blocked them."),
        choices=Challengers,
        widget=forms.RadioSelect,
    )
    show_online = forms.BooleanField(
        label=_("Show me as online"),
        help_text=_("Your friends, and nobody else, see here when you are online or playing."),
        required=False,
    )


class ChallengeForm(TermsForm):
    """The host's form, without its house rules."""

    seats = 2
    asked_for = ("ruleset", "slow_seconds", "turn_seconds", "two_dice")

    def __init__(self, user: User, data: Mapping[str, Any] | None) -> None:
        if data is not None:
            data = {key: data[key] for key in self.asked_for if key in data}
        super().__init__(list(Ruleset.objects.offered_to(user)), data, {})

    def terms(self) -> dict[str, Any]:
        seconds = super().terms()["turn_seconds"]
        return {"ruleset": self.chosen, "turn_seconds": seconds, "dice": self.rules.dice}
