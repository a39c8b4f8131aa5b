"""What the admins of a tournament, its entrants and its tables share."""

from collections.abc import Callable, Iterable
from typing import TypeVar, cast

from django.contrib import admin, messages
from django.db.models import Model
from django.http import HttpRequest

from accounts.models import User
from accounts.refusals import Refusal
from games.admin.read_only import NewestOnly, ReadOnly

M = TypeVar("M", bound=Model)


class RunningAdmin(ReadOnly, admin.ModelAdmin[M]):
    """Its rows change only through the organiser's own actions."""

    paginator = NewestOnly
    show_full_result_count = False

    def has_run_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.change_tournament")

    def apply(
        self, request: HttpRequest, rows: Iterable[M], act: Callable[[M, User], object], done: str
    ) -> None:
        for row in rows:
            name = self.name_of(row)
            try:
                act(row, cast(User, request.user))
            except Refusal as refusal:
                self.message_user(request, f"{name}: {refusal.message}", messages.ERROR)
            else:
                self.log_change(request, row, done)
                self.message_user(request, f"{name}: {done}", messages.SUCCESS)

    def name_of(self, row: M) -> str:
        """For a message. The admin's log, which is kept for good, gets `str(row)`."""
        return str(row)
