from django import forms
from django.db.models import Q
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from games.models import Ruleset
from games.selectors.history import WITH_RESULT, Result, against

OTHER_WORDS = {
    Result.WON: ("win", "wins", "first", "1st"),
    Result.LOST: ("loss", "losses", "lose"),
    Result.LIAR: ("bought the round",),
    Result.CALLED_OFF: ("called off", "aborted", "cancelled", "canceled"),
}
RESULTS = {
    slugify(word): result
    for result in Result
    for word in (result.value, *OTHER_WORDS.get(result, ()))
}


class HistoryFilter(forms.Form):
    """Links are typed and edited by hand too, so it takes names in any case and spacing."""

    ruleset = forms.CharField(label=_("Ruleset"), required=False, max_length=60)
    opponent = forms.CharField(label=_("Opponent"), required=False, max_length=60)
    result = forms.CharField(label=_("Result"), required=False)

    def clean_ruleset(self) -> str:
        typed = self.cleaned_data["ruleset"]
        if not typed:
            return ""
        known = Ruleset.objects.filter(Q(slug__iexact=typed) | Q(name__iexact=typed)).first()
        return known.slug if known else slugify(typed) or typed  # Games outlive their ruleset.

    def clean_result(self) -> str:
        typed = self.cleaned_data["result"]
        if typed and slugify(typed) not in RESULTS:
            raise forms.ValidationError(
                _("A result is one of: %(results)s."), params={"results": ", ".join(Result.values)}
            )
        return RESULTS[slugify(typed)] if typed else ""

    def condition(self) -> Q:
        """Selects by the valid filters. The page shows the errors of the others."""
        self.is_valid()
        condition = Q()
        if ruleset := self.cleaned_data.get("ruleset"):
            condition &= Q(game__ruleset_slug=ruleset)
        if opponent := self.cleaned_data.get("opponent"):
            condition &= against(" ".join(opponent.split()))
        if result := self.cleaned_data.get("result"):
            condition &= WITH_RESULT[result]
        return condition
