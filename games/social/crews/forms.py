from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from accounts.models import User
from games.forms.terms import ChangeTermsForm, NewLobbyForm
from games.social.crews.models import Crew


def name_field(**attrs: Any) -> NameField:
    widget = forms.TextInput({"autocomplete": "off", "dir": "auto", **attrs})
    return NameField(label=_("The crew’s name"), widget=widget)


class NameForm(forms.Form):
    name = name_field()


class KeepForm(forms.Form):
    name = name_field(id="crew_name", autofocus=True)


class NewCrewForm(NewLobbyForm):
    name = name_field()
    private = None  # type: ignore[assignment]

    def terms(self) -> dict[str, Any]:
        asked = {key: self.cleaned_data[key] for key in ("name", "size")}
        return super(NewLobbyForm, self).terms() | asked


class CrewTermsForm(ChangeTermsForm):
    """Like a lobby's, it offers the crew's own copy of a ruleset that has changed or gone."""

    size = NewLobbyForm.base_fields["size"]

    def __init__(self, owner: User, crew: Crew, data: Mapping[str, Any] | None) -> None:
        super().__init__(owner, crew.new_table(), data)
        self.initial["size"] = crew.size

    def terms(self) -> dict[str, Any]:
        return super().terms() | {"size": self.cleaned_data["size"]}
