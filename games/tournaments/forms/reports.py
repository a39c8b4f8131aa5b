from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.forms.reports import ReportNameForm
from games.tournaments.selectors.board import Board


class ReportForm(ReportNameForm):
    """Standings and the big screen show nicknames to people who never share a table with them."""

    player = forms.TypedChoiceField(
        label=_("Which name?"),
        coerce=int,
        required=False,
        empty_value=None,
        error_messages={"invalid_choice": _("That player is no longer in this tournament.")},
    )
    field_order = ["player", "note"]

    def __init__(self, data: Any, board: Board, reporter_id: int) -> None:
        super().__init__(data)
        others = [(p.user_id, p.name) for p in board.players if p.user_id != reporter_id]
        field: Any = self.fields["player"]
        field.choices = [(_("The tournament"), [("", board.tournament.name)])]
        if others:
            field.choices += [(_("Players"), sorted(others, key=lambda one: one[1].casefold()))]
