"""How a game ended."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Rules, View
from games.engine.readings import buyers, rules_of
from games.engine.state import winners
from games.rendering.narrator.phrases import as_sentence, named, named_together, paragraph


class Result(NamedTuple):
    called_off: bool
    winners: list[str]
    buyers: list[str]  # The liar of a shedding game, or those with the most marks.
    debtors: list[str]  # Whoever left a shedding game owes a round, as the liar does.
    for_marks: bool = False
    you: str = ""  # The name of whoever is spoken to.
    drawn: bool = False
    on_time_under: Rules | None = None  # The rules, if time ended it.

    @classmethod
    def of(cls, view: View) -> "Result":
        """Of a game that is over."""
        seats, rules, called_off = view["seats"], rules_of(view), view["status"] == "aborted"
        leaving_costs = rules.shedding and not called_off
        return cls(
            called_off,
            winners=[seat["name"] for seat in seats if seat["place"] == 1],
            buyers=[seats[seat]["name"] for seat in buyers(view)],
            debtors=[seat["name"] for seat in seats if seat["left"] and leaving_costs],
            for_marks=rules.for_marks,
            drawn=not (called_off or winners([seat["place"] for seat in seats])),
            on_time_under=rules if view.get("ended_on_time") else None,
        )

    def headline(self) -> str:
        if self.called_off:
            return _("The game was called off")
        if self.buyers:
            return self._who_buys() if self.for_marks else self._who_is_the_liar()
        if self.for_marks and len(self.winners) > 1:
            # Translators: Everyone has as many marks. The round is one of drinks.
            return _("All are level, so nobody buys")
        if self.drawn:
            return _("The game is drawn")
        if self.winners == [self.you]:
            return _("You win")
        if self.you in self.winners:
            others = [name for name in self.winners if name != self.you]
            return _("You share the win with %(names)s") % {"names": named_together(others)}
        text = ngettext("%(names)s wins", "%(names)s win", len(self.winners))
        return text % {"names": named_together(self.winners)}

    def on_time(self) -> str:
        return placed_on_time(self.on_time_under) if self.on_time_under else ""

    def fewest_marks(self) -> str:
        """Who won a game for marks, where the headline is of who buys."""
        if not (self.for_marks and self.buyers):
            return ""
        others = [name for name in self.winners if name != self.you]
        if not others:
            return _("You win, with the fewest marks.")
        if self.you in self.winners:
            text = _("You share the win with %(names)s.")
        else:
            text = ngettext(
                "%(names)s wins, with the fewest marks.",
                "%(names)s win, with the fewest marks.",
                len(others),
            )
        return text % {"names": named_together(others)}

    def debts(self) -> str:
        own = _("You left, and owe a round.") if self.you in self.debtors else ""
        if not (debtors := [name for name in self.debtors if name != self.you]):
            return own
        if not (self.buyers or own):
            text = ngettext(
                # Translators: The round is one of drinks.
                "%(names)s left, and owes a round.",
                "%(names)s left, and owe a round.",
                len(debtors),
            )
        else:
            text = ngettext(
                "%(names)s left, and owes a round too.",
                "%(names)s left, and owe a round too.",
                len(debtors),
            )
        return paragraph(own, text % {"names": named_together(debtors)})

    def spoken(self) -> str:
        headline = as_sentence(self.headline())
        return paragraph(self.on_time(), headline, self.fewest_marks(), self.debts())

    def _who_is_the_liar(self) -> str:
        if self.you in self.buyers:
            # Translators: The round is one of drinks.
            return _("You are the liar and buy the round")
        # Translators: The round is one of drinks.
        return _("%(name)s is the liar and buys the round") % {"name": named(self.buyers[0])}

    def _who_buys(self) -> str:
        others = [name for name in self.buyers if name != self.you]
        if not others:
            # Translators: The round is one of drinks.
            return _("You buy the round")
        if self.you in self.buyers:
            # Translators: They share the cost of a round of drinks.
            text = _("You buy the round with %(names)s")
        else:
            # Translators: The round is one of drinks.
            text = ngettext("%(names)s buys the round", "%(names)s buy the round", len(others))
        return text % {"names": named_together(others)}


def placed_on_time(rules: Rules) -> str:
    if rules.for_marks:
        return _("Time was up, so the game was placed as it stood: fewest marks first.")
    if rules.shedding:
        return _("Time was up, so the game was placed as it stood: fewest dice first.")
    return _("Time was up, so the game was placed as it stood: most dice first.")
