"""Lists of entrants and of tables, for what an organiser does to one of them."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from accounts.refusals import Conflict
from games.selectors.names import names_of
from games.tournaments.actions import organising
from games.tournaments.admin.running import RunningAdmin
from games.tournaments.models import Entrant, Heat


@admin.register(Entrant)
class EntrantAdmin(RunningAdmin[Entrant]):
    list_display = ["user", "tournament__name", "status", "program", "place", "joined_at"]
    list_filter = ["status", "program"]
    list_select_related = ["user", "tournament"]
    ordering = ["-pk"]
    search_fields = ["user__username", "user__nickname", "tournament__name", "=tournament__code"]
    search_help_text = "A player's name, or a tournament's name or code."
    actions = ["remove", "readmit"]

    def name_of(self, row: Entrant) -> str:
        return f"{row.user} in {row.tournament.name}"

    @admin.action(description="Remove from the tournament", permissions=["run"])
    def remove(self, request: HttpRequest, entrants: QuerySet[Entrant]) -> None:
        def remove(entrant: Entrant, staff: User) -> None:
            organising.remove(entrant.tournament, staff, entrant.pk)

        self.apply(request, entrants, remove, "Removed.")

    @admin.action(description="Readmit", permissions=["run"])
    def readmit(self, request: HttpRequest, entrants: QuerySet[Entrant]) -> None:
        def readmit(entrant: Entrant, staff: User) -> None:
            if entrant.status != Entrant.Status.REMOVED:
                raise Conflict("They had not been removed.")
            organising.readmit(entrant.tournament, staff, entrant.pk)

        self.apply(request, entrants, readmit, "Readmitted, and free to join again.")


@admin.register(Heat)
class HeatAdmin(RunningAdmin[Heat]):
    list_display = ["__str__", "tournament__name", "players", "status", "time_called", "its_game"]
    list_filter = ["status"]
    list_select_related = ["tournament", "game"]
    ordering = ["-tournament_id", "-round", "number"]
    search_fields = ["tournament__name", "=tournament__code"]
    search_help_text = "A tournament's name or code."
    actions = ["call_time"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Heat]:
        return super().get_queryset(request).prefetch_related("game__seats__user")

    def name_of(self, row: Heat) -> str:
        return f"{row} of {row.tournament.name}"

    def players(self, heat: Heat) -> str:
        return ", ".join(names_of(heat.game.seats.all()))

    @admin.display(boolean=True)
    def time_called(self, heat: Heat) -> bool:
        return heat.cut_at is not None

    @admin.display(description="game")
    def its_game(self, heat: Heat) -> str:
        url = reverse("admin:games_game_change", args=[heat.game_id])
        return format_html('<a href="{}">{}</a>', url, heat.game_id)

    @admin.action(description="Call time", permissions=["run"])
    def call_time(self, request: HttpRequest, heats: QuerySet[Heat]) -> None:
        def call_time(heat: Heat, staff: User) -> None:
            if not heat.game.running:
                raise Conflict("Its game is over.")
            organising.call_time(heat.tournament, staff, heat.game_id)

        self.apply(request, heats, call_time, "Time called. The hand in play is the last.")
