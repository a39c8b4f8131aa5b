from collections.abc import Callable
from typing import cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import actions
from accounts.models import User
from accounts.refusals import Refusal
from games.actions.chat import mark_handled
from games.models import Report


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin[Report]):
    list_display = ["text", "subject", "accused", "reporter", "note", "at", "handled"]
    list_filter = ["handled", "subject"]
    list_select_related = ["accused", "reporter"]
    ordering = ["handled", "-at"]
    search_fields = ["text", "note", "accused__username", "accused__nickname"]
    readonly_fields = ["subject", "text", "accused", "reporter", "note", "at"]
    actions = ["dismiss", "mute", "ban"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["games.change_report", "accounts.change_user"])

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
                actions.check_may_moderate(cast(User, request.user), report.accused)
            except Refusal as refusal:
                self.message_user(request, refusal.message, messages.ERROR)
                continue
            act(report.accused)
            mark_handled(report)
            self.log_change(request, report, f"{done} the accused.")
            self.message_user(request, f"{done} {report.accused.name}.", messages.SUCCESS)
