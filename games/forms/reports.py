from django import forms

from games.models import Report
from games.models.chat import MAX_LINE


class ReportNameForm(forms.Form):
    note = forms.CharField(
        label="Anything the moderators should know? (optional)", required=False, max_length=MAX_LINE
    )


class ReportLineForm(ReportNameForm):
    subject = forms.ChoiceField(
        label="What is wrong?",
        choices=[(Report.Subject.CHAT, "What they said"), (Report.Subject.NAME, "Their name")],
        initial=Report.Subject.CHAT,
        widget=forms.RadioSelect,
    )
    field_order = ["subject", "note"]
