"""Talk at the table, and complaints about it."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.actions import check_may_moderate
from accounts.locking import lock_account, lock_rows, lock_users
from accounts.models import User
from accounts.names import clean_text
from accounts.refusals import Conflict, Forbidden, NotFound, Refusal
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


def show_mute(user_id: int) -> None:
    """Redraws this person's lobbies, which say whether staff have muted them."""
    for lobby in Lobby.objects.filter(members__user=user_id).distinct().order_by("pk"):
        with suppress(Conflict), lobbies.changing(lobby):
            pass


def report_name(
    reporter: User, accused: User, note: str = "", lobby: Lobby | None = None
) -> Report:
    with transaction.atomic():
        lock_account(reporter, about=accused)
        return _report(reporter, accused, Report.Subject.NAME, accused.name, note, lobby)


def report_line(reporter: User, line: ChatLine, note: str = "") -> Report:
    lines = ChatLine.objects.filter(pk=line.pk).select_related("user", "lobby")
    # A guest who logs in takes their lines along, so the speaker can change until they are locked.
    while said := lines.first():
        with transaction.atomic():
            lock_account(reporter, about=said.user)
            if lines.filter(user=said.user).exists():
                return _report(
                    reporter, said.user, Report.Subject.CHAT, said.text, note, said.lobby
                )
    raise NotFound(_("That line is no longer in the chat."))


def mark_handled(report: Report) -> None:
    """A report that has been sent again since it was read stays open."""
    Report.objects.filter(pk=report.pk, at=report.at).update(handled=True)


def uphold(report: Report, staff: User, penalty: Callable[[User], None]) -> User:
    """Mutes or bans whoever the accused now is, and returns them."""
    accused_now = User.objects.filter(reports_against=report)
    # A guest who logs in takes the report along, so the accused can change until they are locked.
    while accused := accused_now.first():
        with transaction.atomic():
            lock_users([accused.pk])
            if accused == accused_now.first():
                check_may_moderate(staff, accused)
                penalty(accused)
                mark_handled(report)
                return accused
    raise Conflict(_("The accused’s account has been deleted."))


def _report(
    reporter: User, accused: User, subject: str, text: str, note: str, lobby: Lobby | None
) -> Report:
    """Lock both people first. Reporting a thing again adds the note, and reopens the report."""
    if accused == reporter:
        raise Refusal(_("You cannot report yourself."))
    note = clean_text(note, MAX_LINE) if note.strip() else ""
    # Locked, so that a closed lobby is not cleared away while the report comes to refer to it.
    lobby = next(iter(lock_rows(Lobby.objects.filter(pk=lobby.pk))), None) if lobby else None
    thing = {"reporter": reporter, "accused": accused, "subject": subject, "text": text}
    earlier = lock_rows(Report.objects.filter(**thing))
    report = earlier[-1] if earlier else Report(**thing, accused_name=accused.name)
    notes = report.note.splitlines()
    if note and note not in notes:
        report.note = "\n".join([*notes, note])
    elif earlier and not report.handled and lobby in (None, report.lobby):
        return report  # It says nothing new, as with a double tap.
    limits.spend(REPORTS, str(reporter.pk))
    if lobby:
        report.lobby, report.game_id = lobby, lobby.game_id
    report.at, report.handled = timezone.now(), False
    report.save()
    return report
