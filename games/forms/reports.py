from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import Report
from games.models.chat import MAX_LINE


class ReportNameForm(forms.Form):
    note = forms.CharField(
        label=_("Anything the moderators should know? (optional)"),
        required=False,
        max_length=MAX_LINE,
    )


class ReportLineForm(ReportNameForm):
    subject = forms.ChoiceField(
        label=_("What is wrong?"),
        choices=[
            (Report.Subject.CHAT, _("What they said")),
            (Report.Subject.NAME, _("Their name")),
        ],
        initial=Report.Subject.CHAT,
        widget=forms.RadioSelect,
    )
    field_order = ["subject", "note"]
