from django import forms
from django.db.models import Q
from django.utils.text import slugify

from games.models import Ruleset
from games.selectors.history import WITH_RESULT, Result, against

OTHER_WORDS = {
    Result.WON: ("win", "wins", "first", "1st"),
    Result.LOST: ("loss", "losses", "lose"),
    Result.CALLED_OFF: ("aborted", "cancelled", "canceled"),
}
RESULTS = {
    slugify(word): result
    for result in Result
    for word in (result.value, result.label, *OTHER_WORDS.get(result, ()))
}


class HistoryFilter(forms.Form):
    """Links are typed and edited by hand too, so it takes names in any case and spacing."""

    ruleset = forms.CharField(required=False, max_length=60)
    opponent = forms.CharField(required=False, max_length=60)
    result = forms.CharField(required=False)

    def clean_ruleset(self) -> str:
        typed = self.cleaned_data["ruleset"]
        if not typed:
            return ""
        known = Ruleset.objects.filter(Q(slug__iexact=typed) | Q(name__iexact=typed)).first()
        return known.slug if known else slugify(typed) or typed  # Games outlive their ruleset.

    def clean_result(self) -> str:
        typed = self.cleaned_data["result"]
        if typed and slugify(typed) not in RESULTS:
            raise forms.ValidationError(f"A result is one of: {', '.join(Result.values)}.")
        return RESULTS[slugify(typed)] if typed else ""

    def condition(self) -> Q:
        """Of the filters that make sense. The page explains any that do not."""
        self.is_valid()
        condition = Q()
        if ruleset := self.cleaned_data.get("ruleset"):
            condition &= Q(game__ruleset_slug=ruleset)
        if opponent := self.cleaned_data.get("opponent"):
            condition &= against(" ".join(opponent.split()))
        if result := self.cleaned_data.get("result"):
            condition &= WITH_RESULT[result]
        return condition
