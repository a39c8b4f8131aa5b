from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import dateformat
from django.utils.html import format_html

from accounts.forms import as_validation_error
from accounts.models import User
from games.admin.confirming import confirmation_page
from games.admin.read_only import TermsAdmin
from games.models import Report
from games.models.lobby import read_code
from games.selectors.names import in_any_case
from games.tournaments.actions import moderation, organising
from games.tournaments.actions.setting_up import clean_tournament_name
from games.tournaments.admin.running import RunningAdmin
from games.tournaments.models import Entrant, Tournament
from games.tournaments.selectors.board import load_board
from games.tournaments.selectors.lists import player_count

SUMMARY = ("page", "organiser", "weekly", "status", "round", "on_break", "paused")
TIMES = ("created_at", "starts_at", "started_at", "ended_at")
SET_UP = (
    *("format", "table_size", "rounds", "final", "round_minutes", "break_seconds", "programs"),
    *("ruleset_name", "turn_seconds", "shake", "rules_in_words"),
)


class NamedForm(forms.ModelForm[Any]):
    def clean_name(self) -> str:
        with as_validation_error():
            return clean_tournament_name(self.cleaned_data["name"])


class ModerationForm(NamedForm):
    class Meta:
        labels = {"private": "Unlisted"}
        help_texts = {
            "name": "To keep its organiser from changing the name back or listing it, mute them.",
            "private": "Only those with its link or code find it.",
        }


class ReportedFilter(admin.SimpleListFilter):
    title = "reports"
    parameter_name = "reported"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", "With an open report")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(is_reported=True) if self.value() else queryset


@admin.register(Tournament)
class TournamentAdmin(RunningAdmin[Tournament], TermsAdmin[Tournament]):
    form = ModerationForm
    list_display = ["name", "page", "progress", "players", "organiser", "listed", "reported"]
    list_filter = ["status", ReportedFilter, "format", "private", "programs", "weekly"]
    list_select_related = ["organiser"]
    ordering = ["-pk"]
    search_fields = ["name"]
    search_help_text = "Its name or code, an entrant's or organiser's name, or a report's text."
    readonly_fields = [*SUMMARY, *TIMES, *SET_UP, "standings", "tables"]
    fieldsets = [
        (None, {"fields": ["name", "private", *SUMMARY, *TIMES]}),
        ("Set-up", {"fields": SET_UP, "classes": ["collapse"]}),
        ("Play", {"fields": ["standings", "tables"]}),
    ]
    actions = ["start", "pause", "resume", "end_early", "unlist"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_run_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        about_it = Concat(
            Value("Tournament "), OuterRef("code"), Value(":"), output_field=CharField()
        )
        reports = Report.objects.filter(
            handled=False, subject=Report.Subject.NAME, text__startswith=about_it
        )
        tournaments = super().get_queryset(request)
        return tournaments.annotate(headcount=player_count(), is_reported=Exists(reports))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Tournament], search_term: str
    ) -> tuple[QuerySet[Tournament], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        people = User.objects.named(term) | User.objects.filter(in_any_case("nickname", term))
        found = Q(pk__in=Entrant.objects.filter(user__in=people).values("tournament"))
        found |= Q(organiser__in=people) | Q(name__icontains=term) | in_any_case("name", term)
        found |= Q(code=read_code(term.removeprefix("Tournament ").partition(":")[0]))
        return queryset.filter(found), False

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        if "name" in form.changed_data:
            moderation.rename(obj, obj.name)
        if "private" in form.changed_data:
            moderation.set_private(obj, private=obj.private)

    def name_of(self, row: Tournament) -> str:
        return row.name

    def page(self, tournament: Tournament) -> str:
        return format_html('<a href="{}">{}</a>', tournament.get_absolute_url(), tournament.code)

    def progress(self, tournament: Tournament) -> str:
        if tournament.running:
            return f"Round {tournament.round}{', paused' if tournament.paused else ''}"
        if moment := tournament.ended_at or tournament.starts_at:
            word = tournament.get_status_display() if tournament.over else "Starts"
            return f"{word} {dateformat.format(moment, 'j M Y, H:i')} UTC"
        return "Waits for a start by hand"

    def players(self, tournament: Any) -> str:
        query = {"tournament__id__exact": tournament.pk}
        url = reverse("admin:tournaments_entrant_changelist", query=query)
        return format_html('<a href="{}">{}&nbsp;entered</a>', url, tournament.headcount or 0)

    @admin.display(boolean=True)
    def listed(self, tournament: Tournament) -> bool:
        return not tournament.private

    @admin.display(description="open report")
    def reported(self, tournament: Any) -> str | None:
        if not tournament.is_reported:
            return None
        url = reverse("admin:games_report_changelist", query={"q": f'"{tournament}:"'})
        return format_html('<a href="{}">Reported</a>', url)

    # These two are not inlines, whose hidden fields for 256 entrants would outgrow a request.
    def standings(self, tournament: Tournament) -> str:
        context = {"board": load_board(tournament), "statuses": Entrant.Status.choices}
        return render_to_string("tournaments/admin/standings.html", context)

    def tables(self, tournament: Tournament) -> str:
        return render_to_string("tournaments/admin/tables.html", {"board": load_board(tournament)})

    @admin.action(description="Start now", permissions=["run"])
    def start(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        self.apply(request, tournaments, organising.start, "Started.")

    @admin.action(description="Pause before the next round", permissions=["run"])
    def pause(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        self.apply(request, tournaments, organising.pause, "Paused before the next round.")

    @admin.action(description="Go on, ending a pause or a break", permissions=["run"])
    def resume(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        self.apply(request, tournaments, organising.resume, "Going on.")

    @admin.action(description="End early, or cancel", permissions=["run"])
    def end_early(
        self, request: HttpRequest, tournaments: QuerySet[Tournament]
    ) -> HttpResponse | None:
        if not (ending := tournaments.filter(ended_at=None)):
            self.message_user(request, "Those tournaments were already over.", "warning")
        elif "confirmed" in request.POST:
            self.apply(request, ending, organising.end_early, "Ended.")
        else:
            return confirmation_page(
                self,
                request,
                [(t, f"{t.name} ({t.entrants.admitted().count()} entered)") for t in ending],
                title="End these tournaments?",
                warning="Running games are called off, and the standings as they are become "
                "final. One with no result yet is cancelled. This cannot be undone.",
                button="Yes, end them",
            )
        return None

    @admin.action(description="Unlist", permissions=["run"])
    def unlist(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        def unlist(tournament: Tournament, staff: User) -> None:
            moderation.set_private(tournament, private=True)

        self.apply(request, tournaments, unlist, "Unlisted.")
