from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from games.admin.read_only import NewestOnly, ReadOnly
from games.training.ladder.models import Climber, Duel


@admin.register(Climber)
class ClimberAdmin(ReadOnly, admin.ModelAdmin[Climber]):
    show_full_result_count = False
    list_display = ["user", "rating", "games", "beaten"]
    list_select_related = ["user"]
    ordering = ["-mu"]
    search_fields = ["user__username", "user__nickname"]
    fields = ["user", "rating", "games", "beaten", "mu", "sigma"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Climber]:
        beaten = Count("duels__level", distinct=True, filter=Q(duels__won=True))
        climbers: QuerySet[Climber] = super().get_queryset(request)
        return climbers.annotate(beaten=beaten)

    @admin.display(ordering="mu", description="rating against bots")
    def rating(self, climber: Climber) -> str:
        return str(climber)

    @admin.display(ordering="beaten", description="opponents beaten")
    def beaten(self, climber: Climber) -> int:
        return int(climber.beaten)  # type: ignore[attr-defined]


@admin.register(Duel)
class DuelAdmin(ReadOnly, admin.ModelAdmin[Duel]):
    paginator = NewestOnly
    show_full_result_count = False
    sortable_by = ()
    list_display = ["game_id", "player", "level", "won", "rating", "rating_change", "ended_at"]
    list_filter = ["won"]
    list_select_related = ["climber__user"]
    ordering = ["-ended_at"]
    search_fields = ["=game__id", "climber__user__username", "climber__user__nickname"]
    search_help_text = "A game's id, or its player's name."
    fields = ["game", "player", "level", "won", "rating", "rating_change", "ended_at"]

    def player(self, duel: Duel) -> str:
        return str(duel.climber.user)
