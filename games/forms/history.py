from django import forms
from django.db.models import Q
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Ruleset
from games.rendering.names import player_name
from games.selectors.history import WITH_RESULT, Result
from games.selectors.opponents import against

OTHER_WORDS = {
    Result.WON: ("win", "wins", "first", "1st"),
    Result.DRAWN: ("draw", "draws", "drew", "tie", "tied", "level"),
    Result.LOST: ("loss", "losses", "lose"),
    Result.BOUGHT: ("bought", "bought the round"),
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
        known = Ruleset.objects.at_slug(typed) or Ruleset.objects.filter(name__iexact=typed).first()
        # Games keep the slug that they were played under, and outlive their ruleset.
        self.slugs = known.slugs if known else [slugify(typed) or typed]
        return self.slugs[0]

    def clean_result(self) -> str:
        typed = self.cleaned_data["result"]
        if typed and slugify(typed) not in RESULTS:
            raise forms.ValidationError(
                _("A result is one of: %(results)s."), params={"results": ", ".join(Result.values)}
            )
        return RESULTS[slugify(typed)] if typed else ""

    def condition(self, user: User) -> Q:
        """Selects by the valid filters. The page shows the errors of the others."""
        self.is_valid()
        condition = Q()
        if self.cleaned_data.get("ruleset"):
            condition &= Q(game__ruleset_slug__in=self.slugs)
        if opponent := self.cleaned_data.get("opponent"):
            condition &= against(user, opponent, player_name)
        if result := self.cleaned_data.get("result"):
            condition &= WITH_RESULT[result]
        return condition
