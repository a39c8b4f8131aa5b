from collections.abc import Callable
from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts import actions
from accounts.models import User
from accounts.refusals import Refusal
from games.actions.chat import mark_handled, uphold
from games.models import Report


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin[Report]):
    list_display = ["text", "subject", "about", "reporter", "note", "where", "at", "handled"]
    list_filter = ["handled", "subject"]
    list_select_related = ["accused", "reporter", "lobby"]
    ordering = ["handled", "-at"]
    search_fields = ["text", "note", "accused_name", "accused__username", "accused__nickname"]
    readonly_fields = ["subject", "text", "about", "reporter", "note", "where", "at"]
    fields = [*readonly_fields, "handled"]
    actions = ["dismiss", "mute", "ban"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["games.change_report", "accounts.change_user"])

    def save_model(self, request: HttpRequest, obj: Report, form: Any, change: bool) -> None:
        obj.save(update_fields=["handled"])  # A login or a deletion may be changing the rest.

    @admin.display(description="accused", ordering="accused_name")
    def about(self, report: Report) -> str | None:
        if not (report.accused or report.accused_name):  # A name that staff gave, or the site.
            return None
        if report.accused is None:
            return format_html("<bdi>{}</bdi> (account deleted)", report.accused_name)
        now = _link("accounts_user", report.accused.pk, report.accused.name)
        if report.accused.name == report.accused_name:
            return now
        return format_html("{} (then <bdi>{}</bdi>)", now, report.accused_name)

    def where(self, report: Report) -> str | None:
        links = []
        if report.lobby:
            links.append(_link("games_lobby", report.lobby.pk, f"lobby {report.lobby}"))
        if report.game_id:
            links.append(_link("games_game", report.game_id, "game"))
        return format_html_join(", ", "{}", zip(links)) or None

    @admin.action(description="Mark as handled", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            mark_handled(report)
        self.message_user(request, "Marked as handled.", messages.SUCCESS)

    @admin.action(description="Mute the accused", permissions=["moderate"])
    def mute(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._punish(request, reports, actions.mute, "Muted")

    @admin.action(description="Ban the accused", permissions=["moderate"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._punish(request, reports, actions.ban, "Banned")

    def _punish(
        self,
        request: HttpRequest,
        reports: QuerySet[Report],
        act: Callable[[User], None],
        done: str,
    ) -> None:
        for report in reports:
            try:
                accused = uphold(report, cast(User, request.user), act)
            except Refusal as refusal:
                self.message_user(request, refusal.message, messages.ERROR)
                continue
            self.log_change(request, report, f"{done} the accused.")
            self.message_user(request, f"{done} {accused.name}.", messages.SUCCESS)


def _link(model: str, pk: int | str, text: str) -> str:
    url = reverse(f"admin:{model}_change", args=[pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url, text)
