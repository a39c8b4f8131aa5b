"""Talk at the table, and complaints about it."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.locking import lock_account
from accounts.models import User
from accounts.names import clean_text
from accounts.refusals import Forbidden, Refusal
from games.actions import lobbies
from games.models import ChatLine, Lobby, Report
from games.models.chat import MAX_LINE

LINES = limits.Limit("chat", 15, 20, gettext_lazy("You are chatting too fast."))
REPORTS = limits.Limit("reports", 20, 3600, gettext_lazy("You have sent a great many reports."))


def say(lobby: Lobby, user_id: int, text: str) -> ChatLine:
    text = clean_text(text, MAX_LINE)
    if not text:
        raise Refusal(_("Type something to say first."))
    # Under the lobby's lock, lines are numbered in the order that they commit.
    with lobbies.changing(lobby) as lobby:
        speaker = User.objects.filter(pk=user_id, memberships__lobby=lobby).first()
        if speaker is None:
            raise Forbidden(_("Take a seat to join the chat."), "not_seated")
        if speaker.is_muted:
            raise Forbidden(_("A moderator has turned off your chat."), "muted")
        limits.spend(LINES, str(user_id))
        return lobby.chat.create(user=speaker, text=text)


def report_name(reporter: User, accused: User, note: str = "") -> Report:
    return _report(reporter, accused, Report.Subject.NAME, accused.name, note)


def report_line(reporter: User, line: ChatLine, note: str = "") -> Report:
    return _report(reporter, line.user, Report.Subject.CHAT, line.text, note)


def mark_handled(report: Report) -> None:
    report.handled = True
    Report.objects.filter(pk=report.pk).update(handled=True)  # A deletion may have erased it.


@transaction.atomic
def _report(reporter: User, accused: User, subject: str, text: str, note: str) -> Report:
    if accused == reporter:
        raise Refusal(_("You cannot report yourself."))
    note = clean_text(note, MAX_LINE) if note.strip() else ""
    lock_account(reporter, about=accused)
    limits.spend(REPORTS, str(reporter.pk))
    report, _created = Report.objects.get_or_create(
        reporter=reporter, accused=accused, subject=subject, text=text, defaults={"note": note}
    )
    return report
