"""Staff play too, so a date's puzzles and choices are hidden from them until it is safe."""

from datetime import date
from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from games.admin.read_only import HidesFields, NewestOnly, ReadOnly
from games.training.puzzles.dates import GRACE, LATEST, end_of
from games.training.puzzles.models import Attempt, Day

HIDDEN = "Hidden until you have finished this date’s puzzles, or it is over everywhere."


def may_see_answers(request: HttpRequest, day: date) -> bool:
    over = timezone.now() >= end_of(day, LATEST) + GRACE
    return over or Attempt.objects.finished().filter(user=request.user.pk, date=day).exists()


@admin.register(Day)
class DayAdmin(ReadOnly, HidesFields[Day]):
    hidden_fields = ("packed",)
    list_display = ["date", "made_at", "begun", "finished"]
    ordering = ["-date"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Day]:
        attempts = Attempt.objects.filter(date=OuterRef("date")).values("date")
        counts = {"begun_by": Count("pk"), "finished_by": Count("finished_at")}
        days: QuerySet[Day] = super().get_queryset(request)
        return days.annotate(
            **{name: Subquery(attempts.annotate(n=n).values("n")) for name, n in counts.items()}
        )

    def get_fields(self, request: HttpRequest, obj: Day | None = None) -> list[Any]:
        shown = obj and may_see_answers(request, obj.date)
        return [*self.list_display, "answers" if shown else "hidden"]

    @admin.display(description="players")
    def begun(self, day: Any) -> str:
        url = reverse("admin:puzzles_attempt_changelist", query={"date": str(day.date)})
        return format_html('<a href="{}">{} began</a>', url, day.begun_by or 0)

    def finished(self, day: Any) -> int:
        return day.finished_by or 0

    @admin.display(description="puzzles")
    def answers(self, day: Day) -> str:
        return render_to_string("puzzles/admin/answers.html", {"puzzles": day.puzzles})

    @admin.display(description="puzzles")
    def hidden(self, day: Day) -> str:
        return HIDDEN


@admin.register(Attempt)
class AttemptAdmin(ReadOnly, HidesFields[Attempt]):
    hidden_fields = ("choices",)
    list_display = ["date", "user", "answered", "score", "streak", "finished_at"]
    list_select_related = ["user"]
    ordering = ["-date", "-pk"]
    search_fields = ["user__username", "user__nickname"]
    paginator = NewestOnly
    show_full_result_count = False

    def get_fields(self, request: HttpRequest, obj: Attempt | None = None) -> list[Any]:
        shown = obj and may_see_answers(request, obj.date)
        times = ["begun_at", "finished_at", "next_due"]
        return ["user", "date", "choices" if shown else "hidden", "scores", "streak", *times]

    @admin.display(description="choices")
    def hidden(self, attempt: Attempt) -> str:
        return HIDDEN
