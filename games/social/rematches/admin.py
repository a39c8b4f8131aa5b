from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import User
from games.admin.read_only import NewestOnly, ReadOnly
from games.social.rematches.actions.settling import cancel_offers
from games.social.rematches.models import Answer, Rematch


class Answers(ReadOnly, admin.TabularInline[Answer, Rematch]):
    model = Answer
    fields = readonly_fields = ("player", "choice", "at")
    ordering = ["at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Answer]:
        return super().get_queryset(request).select_related("seat__user")

    def player(self, answer: Answer) -> str:
        return str(answer.seat.user)


@admin.register(Rematch)
class RematchAdmin(ReadOnly, admin.ModelAdmin[Rematch]):
    paginator = NewestOnly
    show_full_result_count = False
    sortable_by = ()
    list_display = ["game", "offered_at", "answered", "offer_stands", "next_game"]
    list_select_related = ["game", "next_game"]
    ordering = ["-offered_at"]
    search_fields = ["game__id"]
    search_help_text = "A game's id, or the name of someone who answered."
    fields = ["game", "offered_at", "offer_stands", "next_game"]
    inlines = [Answers]
    actions = ["cancel"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rematch]:
        return super().get_queryset(request).prefetch_related("answers__seat__user")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Rematch], search_term: str
    ) -> tuple[QuerySet[Rematch], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        people = User.objects.named(term) | User.objects.filter(nickname__iexact=term)
        answered = Answer.objects.filter(seat__user__in=people).values("rematch")
        return queryset.filter(Q(game=term) | Q(next_game=term) | Q(pk__in=answered)), False

    @admin.display(description="answers")
    def answered(self, rematch: Rematch) -> str:
        return ", ".join(f"{one.seat.user} ({one.choice})" for one in rematch.answers.all())

    @admin.display(boolean=True)
    def offer_stands(self, rematch: Rematch) -> bool:
        return rematch.review_at is not None

    @admin.action(description="Cancel the offers that stand", permissions=["moderate"])
    def cancel(self, request: HttpRequest, rematches: QuerySet[Rematch]) -> None:
        for rematch in rematches:
            if cancel_offers(rematch.game):
                self.log_change(request, rematch, "Cancelled the offer.")
                self.message_user(request, f"{rematch} is no longer on offer.", messages.SUCCESS)
            else:
                self.message_user(request, f"{rematch} was not on offer.", messages.INFO)
